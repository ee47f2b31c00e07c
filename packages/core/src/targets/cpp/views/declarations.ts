/** The declarations of a view header: each struct and union again, and the other types' names. */
import type { Case, DeclaredType, Struct, Union } from "../../../model/model.ts";
import { baseOf, declaredTypes } from "../../../model/queries.ts";
import { writeDoc } from "../text.ts";
import { labelLiteral } from "../values.ts";
import { writeMember } from "./members.ts";
import { spellView, spellViewMember, type ViewLayer } from "./spelling.ts";

/** The conversion is a template, so that it is compiled only where it is used. */
function writeTies(layer: ViewLayer, type: Struct | Union): void {
  const native = layer.name(type).qualified;
  layer.out.gap();
  layer.out.line(`using _zd_native = ${native};`);
  layer.out.line("using _zd_view = void;");
  layer.out.line(`template <class _self = ${layer.viewName(type).qualified}> operator ${native}() const {`);
  layer.out.line("  return ::zerodds::view::to_native<_self>(*this);");
  layer.out.line("}");
}

function writeStruct(layer: ViewLayer, struct: Struct): void {
  const base = baseOf(struct);
  layer.out.block(
    `struct ${layer.viewName(struct).local}${base ? ` : ${layer.viewName(base).qualified}` : ""} {`,
    () => {
      for (const member of struct.members) {
        writeDoc(layer.out, member);
        writeMember(layer, member, layer.member(member, struct));
      }
      writeTies(layer, struct);
    },
  );
}

function writeAccessors(layer: ViewLayer, union: Union, member: Case, index: number): void {
  const { out } = layer;
  const [name, type, value] = [layer.member(member, union), spellViewMember(layer, member), `_zd_cases._${index}`];
  const selector = labelLiteral(layer, union.discriminator, member.selector);
  out.gap();
  writeDoc(out, member);
  out.line(`const ${type}& ${name}() const { return ${value}; }`);
  out.line(`${type}& ${name}() { return ${value}; }`);
  const setter = [`${value} = _value;`, `if (::zerodds::selected_case(*this) != ${index}) __d = ${selector};`];
  out.block(`void ${name}(const ${type}& _value) {`, () => out.lines(setter), "}");
}

/** The cases lie side by side, so that the getter of one that is not selected gives its default, as a native one does. */
function writeUnion(layer: ViewLayer, union: Union): void {
  const { out } = layer;
  const discriminator = spellView(layer, union.discriminator);
  out.block(`struct ${layer.viewName(union).local} {`, () => {
    out.line(`${discriminator} __d = ${labelLiteral(layer, union.discriminator, union.initial)};`);
    out.block(
      "struct _zd_Cases {",
      () => {
        for (const [index, member] of union.cases.entries()) writeMember(layer, member, `_${index}`);
      },
      "} _zd_cases{};",
    );
    out.gap();
    out.line(`${discriminator} _d() const { return __d; }`);
    out.line(`void _d(${discriminator} _value) { __d = _value; }`);
    for (const [index, member] of union.cases.entries()) writeAccessors(layer, union, member, index);
    writeTies(layer, union);
  });
}

function writeType(layer: ViewLayer, type: DeclaredType): void {
  switch (type.kind) {
    case "struct":
    case "union":
      if (type.kind === "struct") writeStruct(layer, type);
      else writeUnion(layer, type);
      layer.incomplete.delete(type);
      break;
    case "typedef":
    case "enum":
    case "bitmask":
    case "bitset":
      layer.out.line(
        `using ${layer.viewName(type).local} = ${spellView(layer, type.kind === "typedef" ? type.type : type)};`,
      );
      break;
    default: {
      (type) satisfies never;
    }
  }
}

export function writeViews(layer: ViewLayer): void {
  const { out } = layer;
  const types = declaredTypes(layer.model);
  for (const type of types.filter((one) => one.kind === "struct" || one.kind === "union")) {
    layer.incomplete.add(type);
    out.enter(layer.viewName(type).namespaces);
    out.line(`struct ${layer.viewName(type).local};`);
  }
  for (const type of types) {
    out.enter(layer.viewName(type).namespaces);
    out.gap();
    writeDoc(out, type);
    writeType(layer, type);
  }
}
