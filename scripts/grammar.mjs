// Compiles each language's grammar to generated/grammar.ts beside it. Run it by itself, or call buildGrammars().
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import nearley from "nearley";
import compile from "nearley/lib/compile.js";
import language from "nearley/lib/nearley-language-bootstrapped.js";

const LANGUAGES = fileURLToPath(new URL("../packages/core/src/languages", import.meta.url));

/** `:*` and `:+` get none: nearley's copies the list at each item, and the grammar uses them only for what it skips. */
const BUILT_IN_ACTIONS = { id: "id", nuller: "() => null" };

/** A nonterminal is its name; a terminal is the code that makes it. */
function symbolCode(symbol) {
  if (typeof symbol === "string") return JSON.stringify(symbol);
  if (symbol.literal) return `{ type: ${JSON.stringify(symbol.literal)} }`;
  return `TERMINALS.${/"(\w+)"/.exec(symbol.token)[1]}`;
}

/** For each rule: the terminals that it can start with, and whether it can match nothing. */
function openings(source, rules) {
  const results = rules.map(() => ({ terminals: new Set(), nullable: false }));
  const size = () => results.reduce((sum, { terminals, nullable }) => sum + terminals.size + Number(nullable), 0);
  const ofSymbol = (symbol) =>
    typeof symbol === "string"
      ? results.filter((_, index) => rules[index].name === symbol)
      : [{ terminals: [symbolCode(symbol)], nullable: false }];
  for (let before = -1; before !== size(); ) {
    before = size();
    for (const [index, result] of results.entries()) {
      result.nullable = rules[index].symbols.every((symbol) => {
        const choices = ofSymbol(symbol);
        if (choices.length === 0) throw new Error(`${source}: no rule for ${symbol}`);
        for (const choice of choices) for (const terminal of choice.terminals) result.terminals.add(terminal);
        return choices.some((choice) => choice.nullable);
      });
    }
  }
  return results;
}

function moduleText(source, { body, rules }) {
  const terminals = [
    ...new Set(rules.flatMap((rule) => rule.symbols.filter((s) => typeof s !== "string").map(symbolCode))),
  ];
  const reference = (code) => (terminals.includes(code) ? `t${terminals.indexOf(code)}` : code);
  const rows = rules.map(({ name, symbols, postprocess }) => {
    const action = postprocess?.builtin ? BUILT_IN_ACTIONS[postprocess.builtin] : postprocess?.trim();
    const parts = symbols.map(symbolCode).map(reference).join(", ");
    return `  { name: ${JSON.stringify(name)}, symbols: [${parts}], postprocess: ${action} },`;
  });
  const starts = openings(source, rules);
  const row = (code, opens) => `  [${code}, [${starts.flatMap((start, index) => (opens(start) ? [index] : []))}]],`;
  return [
    `// Generated from ${basename(source)} by scripts/grammar.mjs. Do not edit.`,
    'import { type GrammarRule, type Opening, TERMINALS } from "../terminals.ts";',
    ...body,
    "const id = (d: any[]) => d[0];",
    ...terminals.map((code) => `const ${reference(code)} = ${code};`),
    "export const RULES: readonly GrammarRule[] = [",
    ...rows,
    "];",
    "export const OPENINGS: readonly Opening[] = [",
    row("undefined", (start) => start.nullable),
    ...terminals.map((code) => row(reference(code), (start) => start.terminals.has(code))),
    "];\n",
  ].join("\n");
}

function buildGrammar(source) {
  const output = join(dirname(source), "generated/grammar.ts");
  const parser = new nearley.Parser(nearley.Grammar.fromCompiled(language)).feed(readFileSync(source, "utf8"));
  const text = moduleText(source, compile(parser.results[0], { args: [source] }));
  if (existsSync(output) && readFileSync(output, "utf8") === text) return;
  mkdirSync(dirname(output), { recursive: true });
  // Another build may be reading it.
  writeFileSync(`${output}.${process.pid}`, text);
  renameSync(`${output}.${process.pid}`, output);
}

export function buildGrammars() {
  const sources = readdirSync(LANGUAGES, { recursive: true }).filter((name) => name.endsWith(".ne"));
  for (const name of sources) buildGrammar(join(LANGUAGES, name));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) buildGrammars();
