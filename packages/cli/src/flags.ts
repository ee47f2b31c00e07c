/** Flags as tables, from which both the parsing and the help are made. */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { nearest } from "@zdidl/core/base";
import { attempt, UsageError } from "@zdidl/engine";

export interface Flag {
  /** Without `--`. The default is the key in kebab case. */
  readonly name?: string;
  readonly short?: string;
  /** What the help calls the value. A flag without one is a switch. */
  readonly value?: string;
  readonly repeats?: true;
  readonly help: string;
}

/** By the key under which the value is returned. */
export type Flags = Readonly<Record<string, Flag>>;

export type Values<Table extends Flags> = {
  [Key in keyof Table]?: Table[Key] extends { repeats: true }
    ? string[]
    : Table[Key] extends { value: string }
      ? string
      : true;
};

const longName = (key: string, flag?: Flag) => flag?.name ?? key.replace(/[A-Z]/g, (big) => `-${big.toLowerCase()}`);

/** The flag as a user would most likely write it. */
export const spelling = (flags: Flags, key: string) =>
  flags[key]?.short ? `-${flags[key].short}` : `--${longName(key, flags[key])}`;

export function parseFlags<Table extends Flags>(args: readonly string[], flags: Table) {
  const byName = new Map(Object.entries(flags).map(([key, flag]) => [longName(key, flag), { key, ...flag }]));
  const options = Object.fromEntries(
    [...byName].map(([name, { short, value }]) => [
      name,
      { type: value ? "string" : "boolean", ...(short && { short }) } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({ args: args.flatMap(expanded), options, strict: false, tokens: true });

  const values: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const flag = byName.get(name);
    if (flag === undefined) {
      const guess = rawName.startsWith("--") && nearest(name, byName.keys());
      throw new UsageError(`unknown option ${rawName}${guess ? `; did you mean --${guess}?` : ""}`);
    }
    if (!flag.value && value !== undefined) throw new UsageError(`${rawName} takes no value`);
    if (flag.value && (value === undefined || (!inlineValue && value.startsWith("-")))) {
      throw new UsageError(`${rawName} needs a value; write --${name}=${flag.value} if that starts with a dash`);
    }
    values[flag.key] = flag.repeats ? [...((values[flag.key] as string[]) ?? []), value] : (value ?? true);
  }
  return { values: values as Values<Table>, positionals };
}

/** `@FILE` stands for the file's lines. Without such a file it is an input, such as `@scope/idl`. */
function expanded(arg: string): string[] {
  const text = arg.startsWith("@") ? attempt(() => readFileSync(arg.slice(1), "utf8")) : undefined;
  return text?.split(/\r?\n/).filter((line) => line !== "") ?? [arg];
}

export function describeFlags(flags: Flags): string {
  const rows = Object.entries(flags).map(([key, flag]) => {
    const written = `${flag.short ? `-${flag.short}, ` : ""}--${longName(key, flag)} ${flag.value ?? ""}`;
    return `  ${written.padEnd(31)} ${flag.help}`;
  });
  return rows.join("\n");
}
