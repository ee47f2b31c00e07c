import { describeFlags, type Flags, parseFlags } from "./flags.ts";
import { BadInput, readInput, runWithCodec, SHARED_FLAGS, TYPE_FLAG } from "./payload-commands.ts";

const FLAGS = {
  type: TYPE_FLAG,
  payload: { value: "FILE", help: "read the payload from FILE, and not from the standard input" },
  hex: { help: "the payload is hexadecimal text" },
  ...SHARED_FLAGS,
} as const satisfies Flags;

export const help = () => `Usage: zdidl decode INPUT... --type NAME [--payload FILE] [--hex] [OPTION...]

Prints a payload, which starts with its 4-byte header, as OMG DDS-JSON.
An INPUT is a file, a folder or a glob. With none, the "zdidl" settings in package.json apply.

${describeFlags(FLAGS)}

Examples:
  zdidl decode idl --type robot::Status --payload status.bin
  echo 00010000 03000000 686900 | zdidl decode /opt/ros/jazzy/share/std_msgs --type std_msgs/msg/String --hex

Exit status: 0 fine; 1 errors in the IDL, or a payload that is not of the type; 2 wrong usage.
`;

/** Takes what debuggers and Wireshark print: white space, `0x`, commas and colons are skipped. */
function fromHex(text: string): Uint8Array {
  const digits = text.replace(/\b0x|[\s,:]/gi, "");
  const stray = /[^\da-f]/iu.exec(digits)?.[0];
  if (stray) throw new BadInput(`the payload is not hexadecimal: it has ${JSON.stringify(stray)}`);
  if (digits.length % 2 !== 0) throw new BadInput("the payload has an odd number of hexadecimal digits");
  return Buffer.from(digits, "hex");
}

export async function run(args: readonly string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS);
  const { payload, hex, ...shared } = values;
  return runWithCodec(positionals, shared, async (codec, options) => {
    const input = await readInput(payload);
    const value = codec.decode(hex ? fromHex(input.toString()) : input, { ...options, borrow: true });
    return `${JSON.stringify(codec.toJson(value), null, process.stdout.isTTY ? 2 : 0)}\n`;
  });
}
