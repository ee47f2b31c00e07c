/** Names that are sound IDL and would clash in C++. */
import type { Diagnostic } from "../../compilation.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import type { Declaration, Model, Named } from "../../model/model.ts";
import { allMembers, baseOf } from "../../model/queries.ts";
import type { CppOptions } from "../../options.ts";
import { HELPER_SUFFIX, helperSuffixes, rivalsOf, visitClassicNames } from "./helper-names.ts";
import { declarationName, ESCAPE, PRIVATE } from "./names.ts";
import { isKeyword, isTaken } from "./reserved.ts";

function clash(severity: Diagnostic["severity"], named: Named, message: string, other?: Named): Diagnostic {
  const notes = other && [{ message: `'${other.name}' is declared here`, location: other.location }];
  return {
    severity,
    code: severity === "error" ? "cpp-name-clash" : "cpp-name-changed",
    message,
    location: named.location,
    notes,
  };
}

/** As many errors and warnings as the front end would report for one file. */
export function findClashes(model: Model, options: CppOptions): Diagnostic[] {
  const all = allClashes(model, options);
  const first = (wanted: Diagnostic["severity"]) =>
    all.filter(({ severity }) => severity === wanted).slice(0, LIMITS.diagnostics);
  return [...first("error"), ...first("warning")];
}

function allClashes(model: Model, options: CppOptions): Diagnostic[] {
  const found = model.declarations.flatMap(inheritedMemberClash).concat(nestedTypeClashes(model));
  if (options.mapping === "native") return found;
  const own = new Map<string, Named>();
  visitClassicNames(model, options, (name, named) => {
    const earlier = own.get(name);
    if (earlier && isScope(earlier) && isScope(named)) return;
    own.set(name, named);
    const nameClash = takenName(name, named) ?? helperClash(model, options, name, named);
    if (nameClash) found.push(nameClash);
    const rival = options.enumPrefix ? (earlier ?? prefixedRival(model, name, named)) : undefined;
    if (rival)
      found.push(clash("error", named, `--enum-prefix gives two things the C++ name '${name}'; rename one`, rival));
  });
  for (const declaration of model.declarations) found.push(...displacedHelpers(model, options, declaration));
  return found;
}

const isScope = (named: Named): boolean => "kind" in named && (named.kind === "module" || named.kind === "interface");

function takenName(name: string, named: Named): Diagnostic | undefined {
  if (!isTaken(name, isScope(named)) || isKeyword(named.name)) return undefined;
  const message = `'${name}' is taken in C++, so its classic name is '${ESCAPE}${named.name}'; rename it, or put it in a module, to choose the name yourself`;
  return clash("warning", named, message);
}

function displacedHelpers(model: Model, options: CppOptions, declaration: Declaration): Diagnostic[] {
  const rivals = rivalsOf(model, options);
  if (rivals.size === 0) return [];
  return helperSuffixes(declaration).flatMap((suffix) => {
    const rival = rivals.get(declaration.qualifiedName + suffix);
    const helper = declaration.name + suffix;
    return rival
      ? clash(
          "warning",
          declaration,
          `'${helper}' is declared in the IDL, so the helper of that name is '${PRIVATE}${helper}'`,
          rival,
        )
      : [];
  });
}

/** A helper in an included header cannot give way any more. */
function helperClash(model: Model, options: CppOptions, name: string, named: Named): Diagnostic | undefined {
  const suffix = HELPER_SUFFIX.exec(name)?.[0];
  if (!suffix) return undefined;
  const stem = name.slice(0, -suffix.length);
  const owner = model.includes
    .map((included) => (rivalsOf(included, options).has(name) ? undefined : included.find(stem)))
    .find(Boolean);
  if (!owner || !helperSuffixes(owner).some((its) => its === suffix)) return undefined;
  const message = `'${named.name}' is the name of a helper that is generated for '${owner.name}'; rename it, or declare both in one file`;
  return clash("error", named, message, owner);
}

/** What else is spelt `Enum_LITERAL`, here or in an included file. */
function prefixedRival(model: Model, name: string, named: Named): Named | undefined {
  const included = (wanted: string) => model.includes.map((other) => other.find(wanted)).find(Boolean);
  const declared = "kind" in named ? undefined : included(name);
  if (declared) return declared;
  for (const { index } of name.matchAll(/_/g)) {
    const type = included(name.slice(0, index));
    const enumerator = type?.kind === "enum" && type.enumerators.find((its) => its.name === name.slice(index + 1));
    if (enumerator) return enumerator;
  }
  return undefined;
}

function inheritedMemberClash(declaration: Declaration): Diagnostic[] {
  const base = declaration.kind === "struct" ? baseOf(declaration) : undefined;
  const member = base && allMembers(base).find(({ name }) => name === declaration.name);
  if (!member) return [];
  return [
    clash(
      "error",
      declaration,
      `in C++ the struct '${member.name}' would hide its inherited member of that name; rename one`,
      member,
    ),
  ];
}

/** `A::B_C` and `A_B::C` would both stand outside their structs under one name. */
function nestedTypeClashes(model: Model): Diagnostic[] {
  const seen = new Map<string, Declaration>();
  return model.declarations.flatMap((declaration) => {
    const { qualified, local } = declarationName(declaration, "native");
    if (!local.startsWith(PRIVATE)) return [];
    const earlier = seen.get(qualified);
    seen.set(qualified, declaration);
    return earlier
      ? clash(
          "error",
          declaration,
          `'${declaration.qualifiedName}' and '${earlier.qualifiedName}' have one C++ name; rename one`,
          earlier,
        )
      : [];
  });
}
