import type { Declaration, Enum, Enumerator, Model, Named } from "../../model/model.ts";
import type { CppOptions } from "../../options.ts";
import { type CppName, declarationName, identifier, literalName, type Mapping, memberName } from "./names.ts";
import { isOrdinary, mayBeMacro } from "./reserved.ts";
import { Writer } from "./writer.ts";

/** One part of a header in the making: its text, and what the names and types in that text need around them. */
export class Layer {
  readonly out = new Writer();
  readonly model: Model;
  readonly mapping: Mapping;
  readonly options: CppOptions;
  readonly #runtimeHeaders = new Set<string>();
  readonly #macros = new Set<string>();

  constructor(model: Model, mapping: Mapping, options: CppOptions) {
    this.options = options;
    this.model = model;
    this.mapping = mapping;
  }

  include(runtimeHeader: string): void {
    this.#runtimeHeaders.add(runtimeHeader);
  }

  /** Marks a name as standing in the text. */
  use(name: CppName): CppName {
    if (name.macros.length > 0) for (const macro of name.macros) this.#macros.add(macro);
    return name;
  }

  word(name: string): string {
    if (mayBeMacro(name)) this.#macros.add(name);
    return name;
  }

  name(declaration: Declaration, mapping = this.mapping): CppName {
    return this.use(declarationName(declaration, mapping));
  }

  member(member: Named, owner: Declaration): string {
    const { name } = member;
    return isOrdinary(name) && name !== owner.name ? name : this.word(memberName(member, owner));
  }

  enumerator(type: Enum, enumerator: Enumerator, mapping = this.mapping): string {
    return mapping === "classic"
      ? this.use(literalName(type, enumerator, mapping, this.options)).qualified
      : `${this.name(type, mapping).qualified}::${this.word(identifier(enumerator.name))}`;
  }

  /** The text, after its includes, and shielded from macros that have the same names as the IDL's. */
  finish(headerIncludes: readonly string[]): string {
    const runtime = [...this.#runtimeHeaders].sort().map((header) => `#include <zerodds/${header}>\n`);
    const macros = [...this.#macros].sort();
    const parts = [
      runtime.join("") + headerIncludes.join(""),
      macros.map((macro) => `#pragma push_macro("${macro}")\n#undef ${macro}\n`).join(""),
      this.out.finish(),
      macros.map((macro) => `#pragma pop_macro("${macro}")\n`).join(""),
    ];
    return parts.reduce((text, part) => (part ? `${text}\n${part}` : text));
  }
}
