import { describeFlags, type Flags, parseFlags } from "./flags.ts";
import { BadInput, readInput, runWithCodec, SHARED_FLAGS, TYPE_FLAG, textOf } from "./payload-commands.ts";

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

/** The first column of `xxd`, `hexdump`, `od`, gdb and Wireshark: an address and a colon, or the offset 0 and a gap. */
const STARTS_WITH_OFFSET = /^\s*(?:(?:0x)?[\da-f]{4,}:\s|0{4,}(?: {2}|\t)|0{7} )/i;

/** A word is whole bytes, or one byte as C writes it: `0x7`. */
function digitsOf(word: string): string {
  const digits = word.replace(/^0x(?=.$)/i, "0").replace(/^0x/i, "");
  const stray = /[^\da-f]/iu.exec(digits)?.[0];
  if (stray) throw new BadInput(`the payload is not hexadecimal: it has ${JSON.stringify(stray)}`);
  if (digits.length % 2 !== 0) throw new BadInput("the payload has a word with an odd number of hexadecimal digits");
  return digits;
}

/** Words are parted by white space, commas, colons or `\x`. */
function fromHex(text: string): Uint8Array {
  if (STARTS_WITH_OFFSET.test(text)) {
    throw new BadInput("the payload is a dump with offsets; give the bytes alone, as `xxd -p` prints them");
  }
  const words = text.split(/[\s,:]+|\\x/);
  return Buffer.from(words.map(digitsOf).join(""), "hex");
}

function asBinary(input: Buffer): Uint8Array {
  const isHexadecimal = /^\s*0[0x]/.test(input.toString("latin1", 0, 64));
  if (isHexadecimal) throw new BadInput("the payload is text; if it is hexadecimal, give --hex");
  return input;
}

export async function run(args: readonly string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS);
  const { payload, hex, ...shared } = values;
  return runWithCodec(positionals, shared, async (codec, options) => {
    const input = await readInput(payload);
    const value = codec.decode(hex ? fromHex(textOf(input)) : asBinary(input), { ...options, borrow: true });
    return `${JSON.stringify(codec.toJson(value), null, process.stdout.isTTY ? 2 : 0)}\n`;
  });
}
