/** IDL that some targets have no form for, and inputs of the kinds that broke other generators. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "../support/files.ts";
import { zdidl } from "../support/zdidl.ts";
import { bytes, generatedTs, hex, loaded, moduleOf, throughJson, typeErrorsIn } from "./modules.ts";

const generate = (cwd, ...flags) => zdidl(["generate", "main.idl", "-o", "out", "--language", "ts", ...flags], { cwd });

const BEYOND_NATIVE = `valuetype Envelope { public long id; };
struct Property { any held; };
struct Kept { Envelope envelope; };`;

test.each(["classic", "native"])("with the %s mapping, a value type and an any are refused in place", async (kind) => {
  const cwd = scratch({ "main.idl": BEYOND_NATIVE });
  const { status, stderr } = await generate(cwd, "--mapping", kind);
  expect([status, existsSync(join(cwd, "out/main.ts"))]).toEqual([1, false]);
  expect(stderr).toMatch(/main\.idl:1:1: error: the value type 'Envelope'.*--mapping extended/);
  expect(stderr).toMatch(/main\.idl:2:19: error: the type 'any'.*--mapping extended/);
});

test("with the extended mapping, a value type is a struct, and what holds an any is left out", async () => {
  const cwd = scratch({ "main.idl": BEYOND_NATIVE });
  expect((await generate(cwd, "--mapping", "extended")).stderr).toMatch(/warning: 'Property' is left out/);
  const { Kept, Property } = (await loaded(join(cwd, "out"), ["main"])).main;
  expect([Kept.decode(Kept.encode({ envelope: { id: 3 } })), Property]).toEqual([{ envelope: { id: 3 } }, undefined]);
  const { stderr } = await zdidl(["encode", "main.idl", "--type", "Property"], { cwd, input: "{}" });
  expect(stderr).toMatch(/'Property' has no payload, as it holds the type 'any'/);
});

test("what only the classic C++ types lack needs no flag", async () => {
  const cwd = scratch({
    "main.idl": `enum Door { UNSET, AJAR }; enum Fan { SPINNING, UNSET }; typedef octet Guid[2]; bitset Bits { bitfield<1> on; };
      @final struct Oven { Door door; Fan fan; sequence<Guid> guids; fixed<1, 0> level; Bits bits; };`,
  });
  expect(await generate(cwd)).toMatchObject({ status: 0 });
  const { Oven } = (await loaded(join(cwd, "out"), ["main"])).main;
  const payload = Oven.encode(Oven.create({ door: "UNSET", fan: "UNSET" }), { xcdr: 1 });
  expect(payload).toEqual(bytes("00010002 00000000 01000000 00000000 0c00 0000"));
});

test("an enum value above the signed range is sent as its bits, also as a label", async () => {
  const { Fault } = await moduleOf(`enum Code { FINE, @value(0x80000001) HOT, @value(0xFFFFFFFF) UNSET };
    @final union Fault switch (Code) { case HOT: Code next; case UNSET: long other; };`);
  const fault = Fault.fromJson({ $discriminator: 0x80000001, next: "UNSET" });
  expect(hex(Fault.encode(fault))).toBe("0007000001000080ffffffff");
  expect(Fault.decode(Fault.encode(fault))).toEqual({ $case: "next", $discriminator: "HOT", next: "UNSET" });
  expect(() => Fault.fromJson({ next: 2 ** 32 })).toThrow(/^next: expected a literal of Code/);
});

test("a default or a constant may be NaN or infinite", async () => {
  const folder = await generatedTs({
    "pkg/msg/Depth.msg": "float32 NEAR=-inf\nfloat64 metres nan\nfloat32[] far [inf]\n",
  });
  const { Depth } = (await loaded(folder, ["pkg/msg/Depth"]))["pkg/msg/Depth"];
  const depth = throughJson(Depth, Depth.decode(Depth.encode(Depth.create())));
  expect([Depth.NEAR, depth]).toEqual([-Infinity, { metres: Number.NaN, far: Float32Array.of(Infinity) }]);
});

test("a member that a keylist makes a key of the derived struct alone may be missing only from the base", async () => {
  const { Base, Derived } = await moduleOf(
    "@mutable struct Base { long id; }; @mutable struct Derived : Base { long more; };\n#pragma keylist Derived id\n",
  );
  const noMembers = bytes("000b0000 00000000");
  expect(Base.decode(noMembers)).toEqual({ id: 0 });
  expect(() => Derived.decode(noMembers)).toThrow(/^id: a key member is missing/);
});

test("every case that C++ takes gives modules that pass the strictest tsc", async () => {
  const [cases, out] = [join(ROOT, "test/cases"), scratch()];
  const has = (name, file) => existsSync(join(cases, name, file));
  const names = readdirSync(cases).filter((name) => has(name, "check.cpp"));
  expect(names.length).toBeGreaterThan(30);
  for (const name of names) {
    const flags = has(name, "flags.txt") ? readFileSync(join(cases, name, "flags.txt"), "utf8").match(/\S+/g) : [];
    const args = ["generate", join(cases, name), "-o", join(out, name), "--language", "ts", ...flags];
    expect(await zdidl(args), name).toMatchObject({ status: 0 });
  }
  expect(await typeErrorsIn(out)).toBe("");
}, 280_000);
