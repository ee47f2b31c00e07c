/** ROS 2's `.msg`, `.srv` and `.action` files. */
import { Abandoned } from "../../diagnostics/reporter.ts";
import type { UnitBuilder } from "../../unit.ts";
import { ROS_EXTENSIONS } from "../extensions.ts";
import type { Awaiting, Language } from "../language.ts";
import type { Token } from "../tokens.ts";
import { importMessage, reportMissing } from "./dependencies.ts";
import { checkImpliedTypes, type InterfaceName, SECTION_SUFFIXES } from "./implied.ts";
import { type Section, sectionsOf } from "./lines.ts";
import { MessageBuilder, messageNamedBy } from "./messages.ts";
import { inPackage } from "./nodes.ts";
import { interfaceNameOf } from "./rosidl.ts";

export const ros: Language = { extensions: ROS_EXTENSIONS, obeysStrict: false, read };

const SEPARATOR_COUNTS = { msg: "no line", srv: "one line", action: "two lines" };
const isName = (text: string) => /^[A-Za-z]\w*$/.test(text);

/** Without its names and its sections, there is no sense in reading on. */
function checkedName(sections: readonly Section[], at: Token, unit: UnitBuilder): InterfaceName {
  const { reporter, path } = unit;
  const file = interfaceNameOf(path, unit.compilation.host);
  const count = file && SECTION_SUFFIXES[file.kind].length;
  const extension = path.slice(path.lastIndexOf(".") + 1);
  if (extension !== extension.toLowerCase()) reporter.report("extension-case", at, extension);
  else if (!file) reporter.report("outside-package", at, extension);
  else if (!isName(file.packageName)) {
    reporter.report("bad-interface-name", at, "package name", file.packageName, "set another in its package.xml");
  } else if (!isName(file.name)) reporter.report("bad-interface-name", at, "file name", file.name, "rename the file");
  else if (sections.length !== count) {
    reporter.report("bad-separators", sections[count ?? 0]?.at ?? at, file.kind, SEPARATOR_COUNTS[file.kind]);
  } else return file;
  throw new Abandoned();
}

function* importNamedMessages(sections: readonly Section[], ownPackage: string, unit: UnitBuilder): Awaiting {
  const named = sections.flatMap(({ lines }) =>
    lines.flatMap(({ type, isConstant }) => {
      const message = isConstant ? undefined : messageNamedBy(type, ownPackage);
      return message ? { message, key: message.join("/"), at: type.name } : [];
    }),
  );
  const missing = new Set<string>();
  // In the order in which rosidl includes them.
  for (const { message, key, at } of named.toSorted((a, b) => Number(a.key > b.key) - Number(a.key < b.key))) {
    if (!(yield* importMessage(message, at, unit))) missing.add(key);
  }
  for (const { message, key, at } of named) {
    if (/\/(?!msg\/)\w+\//.test(at.text)) unit.reporter.report("bad-type", at, "a field's type", "a message");
    if (missing.has(key)) reportMissing(message, ownPackage, at, unit);
  }
}

function* read(text: string, unit: UnitBuilder): Awaiting {
  const { checker, reporter, path } = unit;
  const sections = sectionsOf(text, { path, includedAt: undefined }, reporter);
  const { at } = sections[0] as Section;
  const file = checkedName(sections, at, unit);
  yield* importNamedMessages(sections, file.packageName, unit);
  const body = sections.flatMap((section, index) =>
    new MessageBuilder(file.packageName, reporter).definitionsOf(
      file.name + SECTION_SUFFIXES[file.kind][index],
      section,
    ),
  );
  checker.check({ definitions: [inPackage(file.packageName, file.kind, at, body)], lostWords: [] });
  yield* checkImpliedTypes(file, at, unit);
  checker.finish([], []);
}
