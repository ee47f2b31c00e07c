import type { Case, Union } from "../../model/model.ts";
import { writeAlias, writeNativeTag, writeNestedNames } from "./aggregates.ts";
import { caseStatements } from "./defaults.ts";
import type { Layer } from "./layer.ts";
import { writeDoc } from "./text.ts";
import { isScalar, spell, spellMember } from "./types.ts";
import { labelLiteral } from "./values.ts";

const caseTag = (member: Case): string => `_zd_case_${member.name}`;

export function writeUnion(layer: Layer, union: Union): void {
  const { out } = layer;
  const { local } = layer.name(union);
  const discriminator = spell(layer, union.discriminator);
  out.block(`class ${local} {`, () => {
    for (const [index, member] of union.cases.entries()) writeCaseTag(layer, member, index);
    out.line("friend struct ::zerodds::UnionAccess;");
    out.line("::zerodds::Cases _zd_cases;");
    out.gap();
    out.label("public:");
    writeNestedNames(layer, union);
    out.line(`${discriminator} __d;`);
    out.gap();
    out.line(`${local}() : __d(${labelLiteral(layer, union.discriminator, union.initial)}) {}`);
    out.line(`${discriminator} _d() const { return __d; }`);
    out.line(`void _d(${discriminator} _value) { __d = _value; }`);
    for (const member of union.cases) writeAccessors(layer, union, member);
    out.gap();
    writeNativeTag(layer, union);
  });
  layer.mapping.helpers.writeAfter(layer, union);
}

function writeCaseTag(layer: Layer, member: Case, index: number): void {
  const { out } = layer;
  const type = spellMember(layer, member);
  const plain = `::zerodds::Case<${index}, ${type}${type.endsWith(">") ? " " : ""}>`;
  const statements = caseStatements(layer, member, "_value");
  if (statements.length === 0) {
    writeAlias(layer, caseTag(member), plain);
    return;
  }
  out.block(`struct ${caseTag(member)} : ${plain} {`, () => {
    out.block("static void start(Value& _value) {", () => out.lines(statements), "}");
  });
}

function writeAccessors(layer: Layer, union: Union, member: Case): void {
  const { out } = layer;
  const name = layer.member(member, union);
  const tag = caseTag(member);
  const type = member.type.kind === "array" ? `${tag}::Value` : spellMember(layer, member);
  const parameter = isScalar(member.type) && !member.external ? type : `const ${type}&`;
  out.gap();
  writeDoc(out, member);
  out.line(`const ${type}& ${name}() const { return _zd_cases.get<${tag}>(); }`);
  out.line(`${type}& ${name}() { return _zd_cases.get<${tag}>(); }`);
  const setter = [`_zd_cases.set<${tag}>(_value);`, ...selection(layer, union, member)];
  out.block(`void ${name}(${parameter} _value) {`, () => out.lines(setter), "}");
}

/** Keeps a discriminator that selects the case, and otherwise picks one. */
function selection(layer: Layer, union: Union, member: Case): string[] {
  const label = (value: bigint) => labelLiteral(layer, union.discriminator, value);
  const pick = `__d = ${label(member.selector)};`;
  if (!member.isDefault && member.labels.length === 1) return [pick];
  const selectsAnother = member.isDefault
    ? union.cases
        .flatMap((other) => (other === member ? [] : other.labels))
        .map((value) => `__d == ${label(value)}`)
        .join(" || ")
    : member.labels.map((value) => `__d != ${label(value)}`).join(" && ");
  // With both labels of a boolean the test cannot hold, and compilers warn of that.
  const coversAll = member.labels.length === 2 && /^(?:true|false)$/.test(label(member.selector));
  return selectsAnother && !coversAll ? [`if (${selectsAnother}) ${pick}`] : [];
}
