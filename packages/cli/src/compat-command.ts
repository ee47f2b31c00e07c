import type { Finding } from "@zdidl/core/xtypes/compat/index";
import { compare } from "@zdidl/engine/compat/compare";
import { newTrace } from "@zdidl/engine/input/trace";
import { asError, isError, UsageError } from "@zdidl/engine/request";
import { loadProject } from "@zdidl/engine/settings/project";
import { checkSettings } from "@zdidl/engine/settings/schema";
import { messagesOf } from "@zdidl/npm-plugin/result";
import { describeFlags, parseFlags, spelling } from "./flags.ts";
import { IDL_FLAGS, OUTPUT_FLAGS } from "./generate-flags.ts";
import { counted, print, printDiagnostics } from "./terminal.ts";

const FLAGS = { ...IDL_FLAGS, json: OUTPUT_FLAGS.json, quiet: OUTPUT_FLAGS.quiet };
/** These are taken so that one list of options serves both commands, but change nothing on the wire. */
const { mapping: _mapping, strict: _strict, enumPrefix: _enumPrefix, ...DESCRIBED } = FLAGS;

export const help = () => `Usage: zdidl compat OLD NEW [OPTION...]

Says whether peers built from two versions of the IDL can still talk, by the rules of XTypes 1.3.
Each version is a file or a folder. OLD may also be a git revision, or REVISION:PATH.
A breaking change is an error. One that loses only some samples, or is safe only in XCDR2, is a warning.

${describeFlags(DESCRIBED)}

Examples:
  zdidl compat released idl                  two folders
  zdidl compat origin/main idl --werror      idl/ against what it holds on a branch
  zdidl compat v1.2:msgs/a.idl idl/a.idl     a file that has moved since a tag

Exit status: 0 compatible; 1 a breaking change, or errors in the IDL; 2 wrong usage.
`;

export async function run(args: readonly string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS);
  const [old, now] = positionals;
  if (!old || !now || positionals.length > 2) {
    throw new UsageError("compat takes the old version and the new one; try: zdidl compat HEAD idl");
  }
  const given = checkSettings({ ...values, inputs: [now] }, (key) => spelling(FLAGS, key));
  const { request } = loadProject(given, process.cwd(), newTrace());
  const found = await compare(request, old, now);
  const diagnostics = request.werror ? found.map(asError) : found;
  const errors = diagnostics.filter(isError).length;

  await printDiagnostics(diagnostics, request);
  if (values.json) {
    const messages = messagesOf(diagnostics, request).map((message, index) => {
      const { path, readers, advice } = diagnostics[index] as Partial<Finding>;
      return { ...message, path, readers, advice };
    });
    print(`${JSON.stringify({ compatible: errors === 0, diagnostics: messages })}\n`);
  } else if (!values.quiet) {
    print(`zdidl: ${counted(errors, "error")}, ${counted(diagnostics.length - errors, "warning")}\n`);
  }
  return errors === 0 ? 0 : 1;
}
