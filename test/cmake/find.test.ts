import { chmodSync, cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "../support/files.ts";
import { run } from "../support/process.ts";
import { unwrapped } from "./project.ts";

const HERE = `-DZdIdl_DIR=${ROOT}/cmake`;

/** Configures a project without languages, and returns what CMake said, after "ok:" or "failed:". */
async function configure(body, ...settings) {
  const lists = `cmake_minimum_required(VERSION 3.20)\nproject(test NONE)\n${body}\n`;
  const source = scratch({ "CMakeLists.txt": lists, "a.idl": "" });
  const result = await run("cmake", ["-S", source, "-B", scratch(), ...settings]);
  return `${result.status === 0 ? "ok" : "failed"}: ${unwrapped(result)}`;
}

/** The CMake files of a package with this version, and without a bundle. */
function unbuilt(version) {
  const folder = scratch({ "package.json": JSON.stringify({ version }) });
  cpSync(join(ROOT, "cmake"), join(folder, "cmake"), { recursive: true });
  return `-DZdIdl_DIR=${folder}/cmake`;
}

test("the package, or node_modules, may be on CMAKE_PREFIX_PATH", async () => {
  const modules = join(scratch(), "node_modules");
  mkdirSync(modules);
  symlinkSync(ROOT, join(modules, "zdidl"));
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const prefix of [modules, join(modules, "zdidl")]) {
    const found = await configure(`find_package(ZdIdl ${version} EXACT REQUIRED)`, `-DCMAKE_PREFIX_PATH=${prefix}`);
    expect(found).toMatch(/^ok/);
  }
});

test.each([
  ["0.3.2", "0.3", true],
  ["0.3.2", "0.3.3", false],
  ["0.3.2", "0.2", false],
  ["0.3.2", "0.2...0.4", true],
  ["0.3.2", "0.2...<0.3.2", false],
  ["2.3.0", "2.1", true],
  ["2.3.0", "1.9", false],
])("version %s for the request %s: %s", async (version, request, accepted) => {
  const said = await configure(`find_package(ZdIdl ${request} REQUIRED)`, unbuilt(version));
  expect(said).toContain(accepted ? "is not built" : "compatible with requested version");
});

test("a missing bundle is named, with the command that builds it", async () => {
  const said = await configure("find_package(ZdIdl REQUIRED)", unbuilt("1.0.0"));
  expect(said).toMatch(/^failed.*dist\/zdidl\.cjs, is not built\. Run "npm install" in/);
});

test("a missing or old Node.js is named", async () => {
  const noSearch = "set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)\nset(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)";
  expect(await configure(`${noSearch}\nfind_package(ZdIdl REQUIRED)`, HERE)).toMatch(
    /^failed.*none was found.*ZDIDL_NODE/,
  );
  expect(await configure(`${noSearch}\nfind_package(ZdIdl)\nmessage("[\${ZdIdl_FOUND}]")`, HERE)).toMatch(/^ok.*\[0\]/);

  const old = join(scratch({ node: "#!/bin/sh\necho v18.19.0\n" }), "node");
  chmodSync(old, 0o755);
  expect(await configure("find_package(ZdIdl REQUIRED)", HERE, `-DZDIDL_NODE=${old}`)).toMatch(
    /^failed.* is 18\.19\.0/,
  );
});

test("Node.js is the build machine's when cross-compiling", async () => {
  const sysroot = `set(CMAKE_FIND_ROOT_PATH ${scratch()})\nset(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM ONLY)`;
  expect(await configure(`${sysroot}\nfind_package(ZdIdl REQUIRED)`, HERE)).toMatch(/^ok/);
});

test.each([
  ["Visual Studio 16 2019", "3.20.5", /^failed.*With Visual Studio 16 2019, ZdIdl needs CMake 3\.21/],
  ["Xcode", "3.20.5", /^failed.*With Xcode, ZdIdl needs CMake 3\.21/],
  ["Xcode", "3.21.0", /^ok/],
  ["Ninja", "3.20.0", /^ok/],
])("posing as %s under CMake %s, the package says what it needs", async (generator, version, said) => {
  const body = `function(find)
      set(CMAKE_GENERATOR "${generator}")
      set(CMAKE_VERSION ${version})
      find_package(ZdIdl REQUIRED)
    endfunction()
    find()`;
  expect(await configure(body, HERE)).toMatch(said);
});

test("an unknown component is refused", async () => {
  expect(await configure("find_package(ZdIdl REQUIRED Nope)", HERE)).toMatch(/^failed.*no component named Nope/);
});

test("verification needs a C++ project", async () => {
  const body = "find_package(ZdIdl REQUIRED)\nzdidl_generate(TARGET m FILES a.idl";
  expect(await configure(`${body})`, HERE)).toMatch(/^failed.*Add CXX .* or pass NO_VERIFY/);
  expect(await configure(`${body} NO_VERIFY)`, HERE)).toMatch(/^ok/);
});
