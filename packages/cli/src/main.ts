import { nearest } from "@zdidl/core/base";
import { generatorVersion, UsageError } from "@zdidl/engine";
import * as generate from "./generate-command.ts";
import { exit, print, printError, printUsageError } from "./terminal.ts";

/** What a command's module exports. `run` returns the exit status, or throws a `UsageError`. */
interface Command {
  run(args: readonly string[]): Promise<number>;
  help(): string;
}

/** Every command but `generate` is loaded on demand, with `import()`. */
const COMMANDS = new Map<string, { summary: string; load(): Promise<Command> }>([
  ["generate", { summary: "turn IDL and ROS 2 message files into C++ and TypeScript", load: async () => generate }],
  ["demo", { summary: "write a DDS publisher and subscriber to edit", load: () => import("./demo-command.ts") }],
  ["compat", { summary: "find changes that would break deployed peers", load: () => import("./compat-command.ts") }],
  ["decode", { summary: "print a payload as JSON", load: () => import("./decode-command.ts") }],
  ["encode", { summary: "turn JSON into a payload", load: () => import("./encode-command.ts") }],
]);

const overview = () => `Usage: zdidl COMMAND [ARGUMENT...]

${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(10)} ${summary}`).join("\n")}

"zdidl COMMAND --help" describes a command, and "zdidl --version" prints the version.

${generate.help()}`;

const asksForHelp = (arg: string) => arg === "--help" || arg === "-h";

async function dispatch([name, ...args]: readonly string[]): Promise<number> {
  if (name === undefined) throw new UsageError("no command; try: zdidl generate idl -o generated");
  const entry = COMMANDS.get(name === "help" ? (args[0] ?? "") : name);
  if (entry) {
    const command = await entry.load();
    if (name !== "help" && !args.some(asksForHelp)) return command.run(args);
    print(command.help());
  } else if (name === "help" || asksForHelp(name)) {
    print(overview());
  } else if (name === "--version" || name === "-v") {
    print(`${generatorVersion()}\n`);
  } else {
    throw new UsageError(`unknown command '${name}'; did you mean '${nearest(name, COMMANDS.keys()) ?? "generate"}'?`);
  }
  return 0;
}

export async function main(args: readonly string[]): Promise<void> {
  try {
    exit(await dispatch(args));
  } catch (error) {
    if (error instanceof UsageError) {
      printUsageError(error);
      printError('Run "zdidl --help" for the commands and their options.\n');
      exit(2);
      return;
    }
    const advice = "this is a fault in zdidl; please report it with the IDL (ZDIDL_DEBUG=1 shows where it happened)";
    const detail = process.env.ZDIDL_DEBUG && error instanceof Error ? error.stack : error;
    printError(`zdidl: error: ${detail}\nzdidl: note: ${advice}\n`);
    exit(1);
  }
}
