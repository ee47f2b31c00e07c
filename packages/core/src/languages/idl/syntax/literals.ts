/** The values of literal tokens. Each function reports a bad literal, and then returns nothing. */
import type { Reporter } from "../../../diagnostics/reporter.ts";
import type { Token } from "../../tokens.ts";

/** `units` × 10^-`scale`. */
export interface Decimal {
  readonly units: bigint;
  readonly scale: number;
}

export type NumberLiteral = (
  | { readonly kind: "integer"; readonly value: bigint }
  | { readonly kind: "float"; readonly value: number; readonly digits?: string | undefined }
  | { readonly kind: "fixed"; readonly value: Decimal }
) & {
  /** A C suffix, such as `UL` or `f`. */
  readonly suffix?: string | undefined;
};

const MAX_NUMBER_LENGTH = 1000;

export function numberValue(token: Token, reporter: Reporter): NumberLiteral | undefined {
  const { text } = token;
  if (/^[1-9]\d{0,19}$/.test(text)) return { kind: "integer", value: BigInt(text), suffix: "" };
  const bad = (why: string) => void reporter.report("bad-literal", token, `'${text}'`, why);
  if (text.length > MAX_NUMBER_LENGTH) return bad(`it exceeds the limit of ${MAX_NUMBER_LENGTH} digits`);
  const integer = /^(0x[\da-f]+|\d+)(u?l{0,2}|l{1,2}u)$/i.exec(text);
  if (integer) {
    const digits = integer[1] as string;
    if (/^0\d*[89]/.test(digits)) return bad("a leading 0 makes it octal, which has no 8 or 9");
    return { kind: "integer", value: BigInt(/^0\d/.test(digits) ? `0o${digits}` : digits), suffix: integer[2] };
  }
  const fixed = /^(\d*)\.?(\d*)d$/i.exec(text);
  if (fixed) return { kind: "fixed", value: { units: BigInt(`${fixed[1]}${fixed[2]}`), scale: fixed[2]?.length ?? 0 } };
  const float = /^((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([fl]?)$/i.exec(text);
  if (float) return { kind: "float", value: Number(float[1]), digits: float[1], suffix: float[2] };
  return bad("it is not a number, and a name cannot start with a digit");
}

const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  n: "\n",
  t: "\t",
  v: "\v",
  b: "\b",
  r: "\r",
  f: "\f",
  a: "\x07",
  "\\": "\\",
  "?": "?",
  "'": "'",
  '"': '"',
  "\n": "",
};

/** In decoded text, the byte `\xE9` is the lone surrogate U+DCE9, which tells it from the letter U+00E9. */
const RAW_BYTE = 0xdc00;

/** The byte that a code point of decoded text stands for, if it is one that an escape wrote. */
export const rawByte = (code: number): number | undefined =>
  code >= RAW_BYTE + 0x80 && code <= RAW_BYTE + 0xff ? code - RAW_BYTE : undefined;

const ESCAPE =
  /\\(?:u(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})|u([\da-f]{1,4})|x([\da-f]{1,2})|([0-7]{1,3})|[ \t]+\n|[\s\S])/gi;

/** The text between a literal's quotes, its escapes undone. `asProse` leaves an unknown escape as it stands. */
export function unescaped(quoted: string, asProse: boolean, fail: (why: string) => void): string {
  return quoted.replace(ESCAPE, (written, high?: string, low?: string, unit?: string, hex?: string, octal?: string) => {
    const isKnown = !/^\\[UX]/.test(written);
    if (high && low && isKnown) return String.fromCharCode(Number.parseInt(high, 16), Number.parseInt(low, 16));
    const code = Number.parseInt(unit ?? hex ?? octal ?? "", octal ? 8 : 16);
    if (isKnown && unit && (code < 0xd800 || code > 0xdfff)) return String.fromCharCode(code);
    if (isKnown && !unit && code <= 0xff) return String.fromCharCode(code < 0x80 ? code : RAW_BYTE + code);
    const simple = SIMPLE_ESCAPES[written.endsWith("\n") ? "\n" : written.slice(1)];
    if (simple !== undefined) return simple;
    if (!asProse) fail(`'${written}' is not an escape for a character; write '\\\\' for a backslash`);
    return written;
  });
}

/** The decoded text of a string or character literal. */
export function quotedValue(token: Token, asProse: boolean, reporter: Reporter): string | undefined {
  const quoted = token.text.slice(token.text.startsWith("L") ? 2 : 1, -1);
  if (quoted.includes("\uFFFD")) return void reporter.report("undecodable", token, "this literal");
  if (!quoted.includes("\\")) return quoted;
  let fault: string | undefined;
  const text = unescaped(quoted, asProse, (why) => {
    fault ??= why;
  });
  return fault ? void reporter.report("bad-literal", token, token.text, fault) : text;
}

export function characterValue(token: Token, reporter: Reporter): number | undefined {
  const text = quotedValue(token, false, reporter);
  if (text === undefined) return undefined;
  if (text.length === 1) return rawByte(text.charCodeAt(0)) ?? text.charCodeAt(0);
  return void reporter.report("bad-literal", token, token.text, 'it must be one character; strings take "quotes"');
}
