import type { Finding } from "@zdidl/core/compat";
import { asError, checkSettings, isError, messagesOf, UsageError } from "@zdidl/engine";
import { compare } from "@zdidl/engine/compat/compare";
import { describeFlags, parseFlags, spelling } from "./flags.ts";
import { IDL_FLAGS, OUTPUT_FLAGS } from "./generate-flags.ts";
import { counted, print, printDiagnostics } from "./terminal.ts";

const FLAGS = { ...IDL_FLAGS, json: OUTPUT_FLAGS.json, quiet: OUTPUT_FLAGS.quiet };
/** These are taken so that one list of options serves both commands, but change nothing on the wire. */
const {
  mapping: _mapping,
  strict: _strict,
  enumPrefix: _enumPrefix,
  namespace: _namespace,
  plainStructs: _plainStructs,
  ...DESCRIBED
} = FLAGS;

export const help = () => `Usage: zdidl compat OLD NEW [OPTION...]

Says whether peers built from two versions of the IDL can still talk, by the rules of XTypes 1.3.
Each version is a file or a folder, of .idl, .msg, .srv or .action files. OLD may also be a git revision,
or REVISION:PATH. The "zdidl" settings in package.json apply, and options override them.
A breaking change is an error. One that loses only some samples, or is safe only in XCDR2, is a warning.

${describeFlags(DESCRIBED)}

Examples:
  zdidl compat released idl                  two folders
  zdidl compat origin/main idl --werror      idl/ against what it holds on a branch
  zdidl compat v1.2:msgs/a.idl idl/a.idl     a file that has moved since a tag

Exit status: 0 compatible; 1 a breaking change, errors in the IDL, or nothing to compare; 2 wrong usage.
`;

export async function run(args: readonly string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS);
  const [old, now] = positionals;
  if (!old || !now || positionals.length > 2) {
    throw new UsageError("compat takes the old version and the new one; try: zdidl compat HEAD idl");
  }
  const given = checkSettings(values, (key) => spelling(FLAGS, key));
  const { diagnostics: found, notes, request } = await compare({ given, cwd: process.cwd() }, old, now);
  const diagnostics = request.werror ? found.map(asError) : found;
  const errors = diagnostics.filter(isError).length;

  await printDiagnostics(diagnostics, request);
  if (values.json) {
    const messages = messagesOf(diagnostics, request).map((message, index) => {
      const { path, readers, advice } = diagnostics[index] as Partial<Finding>;
      return { ...message, path, readers, advice };
    });
    print(`${JSON.stringify({ compatible: errors === 0, diagnostics: messages, notes })}\n`);
  } else if (!values.quiet) {
    for (const note of notes) print(`note: ${note}\n`);
    print(`zdidl: ${counted(errors, "error")}, ${counted(diagnostics.length - errors, "warning")}\n`);
  }
  return errors === 0 ? 0 : 1;
}
