/** What a module declares for each IDL declaration: a type, a value of the same name, or both. */
import type { Bitmask, Constant, Declaration, Enum, Named, Struct, Typedef } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import { isRosType, rosTypeHash } from "../../xtypes/index.ts";
import { codecOf } from "./codecs.ts";
import type { ModuleNaming } from "./imports.ts";
import { structInterface } from "./structs.ts";
import { block, docOf, indented, keyOf, type Lines, PURE, quoted, wrapped } from "./text.ts";
import { isBigint, spell } from "./types.ts";
import { unionType } from "./unions.ts";
import { integerLiteral, literal } from "./values.ts";

/** Each without `export` and its doc comment. */
export interface Statements {
  readonly type?: Lines;
  readonly value?: Lines | undefined;
}

/** A constant of a ROS 2 type that has one of these names is exported, but is no member of the codec. */
const CODEC_MEMBERS = new Set(
  "typeName create encode decode toJson fromJson read write json rosTypeName rosTypeHash".split(" "),
);

function rosCodec(naming: ModuleNaming, struct: Struct): Lines {
  const name = naming.type(struct);
  const constants = (struct.constants ?? []).filter((constant) => !CODEC_MEMBERS.has(constant.name));
  const types = constants.flatMap((its) => [...docOf(its), `readonly ${its.name}: typeof ${naming.value(its)};`]);
  const more = [
    `rosTypeName: ${quoted(struct.qualifiedName.replaceAll("::", "/"))},`,
    `rosTypeHash: ${quoted(rosTypeHash(struct))},`,
    ...constants.map((constant) => `${keyOf(constant.name)}: ${naming.value(constant)},`),
  ];
  const head = `const ${name}: $.Codec<${name}> & $.RosNames`;
  const declared = types.length === 0 ? [head] : block(`${head} & {`, types);
  const parts = [...wrapped("", codecOf(naming, struct), ","), ...block("{", more, "},")];
  return [...wrapped("", declared, ` = ${PURE} $.withRos(`), ...indented(parts), ");"];
}

const table = <Item extends Named>(name: string, items: readonly Item[], valueFor: (item: Item) => string): Lines =>
  block(
    `const ${name} = {`,
    items.flatMap((item) => [...docOf(item), `${keyOf(item.name)}: ${valueFor(item)},`]),
    "} as const;",
  );

function enumStatements(name: string, { enumerators }: Enum): Statements {
  const names = enumerators.map((enumerator) => quoted(enumerator.name));
  const inOneLine = `type ${name} = ${names.join(" | ")};`;
  const inColumn = wrapped("", [`type ${name} =`, ...names.map((each) => `  | ${each}`)], ";");
  return {
    type: inOneLine.length < 110 ? [inOneLine] : inColumn,
    value: table(name, enumerators, (enumerator) => quoted(enumerator.name)),
  };
}

const bitmaskStatements = (name: string, type: Bitmask): Statements => ({
  type: [`type ${name} = ${isBigint(type) ? "bigint" : "number"};`],
  value: table(name, type.flags, ({ position }) => integerLiteral(type, 1n << BigInt(position))),
});

function typedefStatements(naming: ModuleNaming, name: string, typedef: Typedef): Statements {
  const target = resolved(typedef);
  const value = "qualifiedName" in target ? naming.value(target) : undefined;
  return {
    type: [`type ${name} = ${spell(naming, typedef.type)};`],
    value: value === undefined ? undefined : [`const ${name}: typeof ${value} = ${value};`],
  };
}

/** Its type is its literal's, so that it can stand in a `case`. */
const constantStatement = (name: string, { type, value }: Constant): Lines => [
  `const ${name} = ${literal(type, value)};`,
];

export function statementsOf(naming: ModuleNaming, declaration: Declaration): Statements {
  const name = naming.type(declaration);
  const defined = (annotation: string, codec: Lines) => wrapped(`const ${name}: ${annotation}<${name}> = `, codec, ";");
  switch (declaration.kind) {
    case "struct": {
      const value = isRosType(declaration)
        ? rosCodec(naming, declaration)
        : defined("$.Codec", codecOf(naming, declaration));
      return { type: structInterface(naming, declaration), value };
    }
    case "union":
      return { type: unionType(naming, declaration), value: defined("$.Codec", codecOf(naming, declaration)) };
    case "bitset": {
      const fields = declaration.fields.flatMap((field) => [
        ...docOf(field),
        `${field.name}: ${spell(naming, field.type)};`,
      ]);
      return { type: block(`interface ${name} {`, fields), value: defined("$.Bitset", codecOf(naming, declaration)) };
    }
    case "exception":
      return { type: structInterface(naming, declaration) };
    case "enum":
      return enumStatements(name, declaration);
    case "bitmask":
      return bitmaskStatements(name, declaration);
    case "typedef":
      return typedefStatements(naming, name, declaration);
    case "const":
      return { value: constantStatement(name, declaration) };
  }
}
