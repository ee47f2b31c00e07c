/** The same message files, as people save them. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { generated, zdidl } from "../support/zdidl.ts";
import { PACKAGE } from "./samples.ts";

async function headersOf(save) {
  const files = Object.fromEntries(Object.entries(PACKAGE).map(([name, text]) => [name, save(text)]));
  const out = await generated(files, "--no-verify", "--werror");
  const names = readdirSync(out, { recursive: true }).filter((name) => /^(?!zerodds).*\.hpp$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(out, name), "utf8")]));
}

let clean = {};
beforeAll(async () => {
  clean = await headersOf((text) => text);
  expect(Object.keys(clean)).toHaveLength(Object.keys(PACKAGE).length);
});

const crlf = (text) => text.replaceAll("\n", "\r\n");

test.each([
  ["CRLF", crlf],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${crlf(text)}`, "utf16le")],
  ["tabs", (text) => text.replace(/^(\w\S*) /gm, "$1\t\t")],
  ["indented fields", (text) => text.replace(/^(?=\w)/gm, "  ")],
  ["no-break spaces", (text) => text.replace(/^(\w\S*) /gm, "$1\u00a0")],
  ["spaces at line ends", (text) => text.replaceAll("\n", " \t\n")],
  ["empty trailing comments", (text) => text.replace(/^[^#\n]+$/gm, "$& #")],
  ["no last newline", (text) => text.trimEnd()],
  ["blank lines at the end", (text) => `${text}\n\n`],
])("%s gives the same headers", async (_, save) => expect(await headersOf(save)).toEqual(clean));

test("a trailing comment changes nothing but the doc comments", async () => {
  const code = (headers) => Object.values(headers).map((text) => text.replace(/^ *\/\/.*\n/gm, ""));
  const commented = await headersOf((text) => text.replace(/^[^#\n]+$/gm, '$& # it\'s "so", a=b */ \\'));
  expect(commented).not.toEqual(clean);
  expect(code(commented)).toEqual(code(clean));
});

test.each(["msg/A.MSG", "srv/A.Srv", "action/A.ACTION"])("%s is refused for its extension", async (name) => {
  const folder = scratch({ [`pkg/${name}`]: "int32 a\n", "pkg/msg/B.msg": "int32 b\n" });
  for (const input of [folder, join(folder, "pkg", name)]) {
    const { status, stderr } = await zdidl(["generate", input, "-o", scratch()]);
    expect(status).toBe(1);
    expect(stderr).toContain(`rename it to end in .${name.split("/")[0]}`);
  }
});
