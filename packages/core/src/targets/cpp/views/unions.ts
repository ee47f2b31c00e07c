/** A union's view. Its cases share their memory, so that it is as large as the largest, and it owns nothing. */
import type { Case, Union } from "../../../model/model.ts";
import { freeLabel } from "../labels.ts";
import { writeDoc } from "../text.ts";
import { labelLiteral } from "../values.ts";
import { startOf } from "./members.ts";
import { spellView, spellViewMember, type ViewLayer } from "./spelling.ts";

/** Each function gives its case the default and holds it, for a setter or the codec to fill. */
function writeStorage(layer: ViewLayer, union: Union): void {
  const { out } = layer;
  const places = union.cases.map((member, index) => `${spellViewMember(layer, member)} _${index};`);
  out.block("union {", () => out.lines(["char _zd_none;", ...places]));
  out.line("int _zd_held = -1;");
  out.gap();
  out.line("_zd_Cases() : _zd_none() {}");
  for (const [index, member] of union.cases.entries()) {
    const type = spellViewMember(layer, member);
    const start = startOf(layer, member) ?? "{}";
    const body = [`_zd_held = ${index};`, `return ::zerodds::view::hold<${type}>(_${index}, ${start});`];
    out.block(`${type}& ${layer.member(member, union)}() {`, () => out.lines(body), "}");
  }
}

/** The getter of a temporary gives a value, so that a `for` can go through it. */
function writeAccessors(layer: ViewLayer, union: Union, member: Case, index: number): void {
  const { out } = layer;
  const [name, type] = [layer.member(member, union), spellViewMember(layer, member)];
  const isOther = `::zerodds::selected_case(*this) != ${index}`;
  const store = `_zd_cases.${name}() = _value;`;
  const held = `_zd_cases._zd_held == ${index} ? _zd_cases._${index} : ::zerodds::view::unset<&_zd_Cases::${name}>()`;
  const select = `if (${isOther}) __d = ${labelLiteral(layer, union.discriminator, member.selector)};`;
  const check = `if (::zerodds::selected_case(${layer.name(union).qualified}{_label}) != ${index}) ::zerodds::throw_wrong_label();`;
  const label = `${spellView(layer, union.discriminator)} _label`;
  out.gap();
  writeDoc(out, member);
  out.block(`const ${type}& ${name}() const& {`, () => out.line(`return ${held};`), "}");
  out.line(`${type} ${name}() const&& { return ${name}(); }`);
  out.block(`void ${name}(${type} _value) {`, () => out.lines([store, select]), "}");
  out.block(`void ${name}(${type} _value, ${label}) {`, () => out.lines([check, store, "__d = _label;"]), "}");
}

export function writeCases(layer: ViewLayer, union: Union): void {
  const { out } = layer;
  const discriminator = spellView(layer, union.discriminator);
  const label = (value: bigint) => labelLiteral(layer, union.discriminator, value);
  const free = freeLabel(union);
  layer.include("view/cases.hpp");
  out.line(`${discriminator} __d = ${label(union.initial)};`);
  out.block("struct _zd_Cases {", () => writeStorage(layer, union), "} _zd_cases{};");
  out.gap();
  out.line(`${discriminator} _d() const { return __d; }`);
  out.line(`void _d(${discriminator} _value) { __d = _value; }`);
  if (free !== undefined) out.line(`void _default() { *this = {${label(free)}}; }`);
  for (const [index, member] of union.cases.entries()) writeAccessors(layer, union, member, index);
  out.gap();
}
