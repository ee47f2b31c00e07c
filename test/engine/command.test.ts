import { spawn } from "node:child_process";
import { existsSync, renameSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../support/files.ts";
import { loggingCompiler } from "../support/logging.ts";
import { programs, testWith } from "../support/needs.ts";
import { run } from "../support/process.ts";
import { BIN, zdidl } from "../support/zdidl.ts";
import { CHAIN, project } from "./project.ts";

test("--help has examples, and --version a version", async () => {
  for (const args of [["--help"], ["generate", "-h"], ["help", "generate"]]) {
    const result = await zdidl(args);
    expect(result.status).toBe(0);
    expect(result.stdout).toMatch(/--no-verify[\s\S]*Examples:\n {2}zdidl generate idl -o generated/);
  }
  expect((await zdidl(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  ["", "no command"],
  ["genrate", "did you mean 'generate'?"],
  ["generate", 'no inputs: name IDL files or folders, or add "zdidl"'],
  ["generate missing.idl", "no IDL file or folder matches 'missing.idl'"],
  ["generate idl --no-verfy", "did you mean --no-verify?"],
  ["generate idl -o", "-o needs a value"],
  ["generate idl -o --json", "-o needs a value"],
  ["generate idl --strict=no", "--strict takes no value"],
  ["generate idl --mapping=old", '--mapping must be classic, extended or native, not "old"'],
  ["generate idl -D1x", "-D must be macros"],
  ["generate idl --encoding=klingon", "unknown encoding 'klingon'"],
  ["generate idl --base-dir=idl/sub idl/top.idl --import-idl=x", "each --import-idl needs one --import-headers"],
  ["generate idl/top.idl --base-dir=idl/sub", "idl/top.idl is outside the base folder idl/sub"],
  ["generate idl --base-dir=typo", "is outside the base folder typo"],
  ["generate idl --depfile=d", "--depfile needs --stamp"],
  ["generate idl --watch --check", "--watch does not go with --check"],
])("zdidl %s is wrong usage", async (line, message) => {
  const result = await zdidl(line.split(" ").filter(Boolean), { cwd: scratch(CHAIN) });
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("off a terminal, a run prints one line of counts, and diagnostics without colour", async () => {
  const app = project({ ...CHAIN, "more args": "idl\r\n--no-verify\n" });
  const generate = (...more) => zdidl(["generate", "@more args", ...more], { cwd: app.root });
  expect(await generate()).toMatchObject({
    stdout: "zdidl: 4 generated, 0 unchanged, 0 removed, 0 verified\n",
    stderr: "",
  });
  expect(existsSync(app.at("generated/top.hpp"))).toBe(true);
  expect((await generate("--quiet")).stdout).toBe("");
  app.write({ "idl/other.idl": "struct Other { Lost x; };" });
  const failed = await generate();
  expect(failed).toMatchObject({ status: 1, stdout: "zdidl: 1 error\n" });
  expect(failed.stderr).not.toContain("\x1b");
  expect(JSON.parse((await generate("--json")).stdout)).toEqual({
    generated: [],
    unchanged: [],
    removed: [],
    verified: [],
    diagnostics: [
      expect.objectContaining({ severity: "error", file: "idl/other.idl", line: 1, column: 16, length: 4 }),
    ],
  });
});

testWith(programs("script"))("a terminal gets colour, and progress once a run takes a second", async () => {
  const cwd = scratch({ "idl/w.idl": "struct W { @kye long x; };" });
  const env = { ...process.env, TERM: "xterm", NO_COLOR: "", CXX: loggingCompiler("sleep 1.5; true").path };
  const { stdout } = await run("script", ["-qec", `"${process.execPath}" "${BIN}" generate idl`, "/dev/null"], {
    cwd,
    env,
  });
  expect(stdout).toContain("zdidl: verifying 0/1\r\x1b[K");
  expect(stdout).toContain("\x1b[35mwarning:");
  expect(stdout).toMatch(/zdidl: 1 generated.*1 warning\r\n$/);
});

test("--watch follows edits, new, removed, included and missing files and the settings, and outlives errors", async () => {
  const settings = (more) =>
    JSON.stringify({ zdidl: { inputs: ["idl"], outDir: "out", includeDirs: ["inc"], ...more } });
  const app = project({ ...CHAIN, "package.json": settings({}) });
  const env = { ...process.env, CXX: app.compiler.path };
  const child = spawn(process.execPath, [BIN, "generate", "--watch"], { cwd: app.root, env });
  onTestFinished(() => child.kill());
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      printed += text;
    });
  }
  async function after(change, expected) {
    printed = "";
    change();
    await vi.waitFor(() => expect(printed).toMatch(expected), { timeout: 60_000, interval: 20 });
  }

  await after(() => {}, /4 generated/);
  expect(app.compiler.take()).toHaveLength(1);
  await after(() => app.write({ "idl/other.idl": "struct Other {};" }), /1 generated, 3 unchanged/);
  await after(
    () => app.write({ "idl/new/deep/n.idl": '#include "x/k.idl"\nstruct N { long n[K]; };' }),
    /error.*x\/k.idl/,
  );
  await after(() => app.write({ "inc/x/k.idl": "const long K = 2;" }), /2 generated/);
  await after(
    () => app.write({ "inc/x/k.tmp": "const long K = 3;" }) && renameSync(app.at("inc/x/k.tmp"), app.at("inc/x/k.idl")),
    /2 generated/,
  );
  expect(app.read("out/new/deep/n.hpp")).toContain("n[3]");
  await after(() => app.remove("idl/new"), /2 removed/);
  await after(() => app.write({ "package.json": settings({ maping: "native" }) }), /did you mean "mapping"/);
  await after(() => app.write({ "package.json": settings({ mapping: "native" }) }), /4 generated/);
  await after(() => renameSync(app.at("idl"), app.at("away")), /no IDL file or folder matches 'idl'/);
  await after(() => renameSync(app.at("away"), app.at("idl")), /4 unchanged/);
  await after(() => app.write({ "idl/other.idl": "struct Last {};" }), /1 generated/);
  expect(child.exitCode).toBe(null);
});
