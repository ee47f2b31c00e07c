/** No Windows machine runs these tests, so the modules are given Windows's `node:path` and `process.platform`. */
import { afterAll, expect, test, vi } from "vitest";

vi.mock("node:path", async (original) => (await original()).win32);

const platform = Object.getOwnPropertyDescriptor(process, "platform");
Object.defineProperty(process, "platform", { value: "win32" });
afterAll(() => Object.defineProperty(process, "platform", platform));

test("paths are compared without their case, and names keep theirs", async () => {
  const { isWithin, nameBelow, shown } = await import("../../packages/engine/src/paths.ts");
  expect(nameBelow("c:\\work\\IDL", "C:\\Work\\idl\\Geo\\Point.idl")).toBe("Geo/Point.idl");
  expect(nameBelow("c:\\work\\idl", "C:\\Work\\idl2\\Point.idl")).toBe(undefined);
  expect([isWithin("c:\\work", "C:\\WORK"), isWithin("c:\\", "C:\\a"), isWithin("c:\\a", "C:\\ab")]).toEqual([
    true,
    true,
    false,
  ]);
  expect(shown({ cwd: "c:\\work", inputs: ["idl"] }, "C:\\Work\\idl\\a.idl")).toBe("idl/a.idl");
});

test("a compiler that is a .cmd file is started through the shell, with its arguments as text", async () => {
  const { default: processes } = await import("node:child_process");
  const spawn = vi.spyOn(processes, "spawn").mockImplementation(() => {
    throw new Error("not started");
  });
  const { complaintsOf } = await import("../../packages/engine/src/verify/process.ts");
  await expect(complaintsOf(["clang++.cmd", "-Ia&b"], ".")).rejects.toThrow("not started");
  const [program, args] = spawn.mock.calls[0];
  expect([program, args.slice(-2)]).toEqual(["cmd.exe", ["/c", '""clang++.cmd" "-Ia&b""']]);
});
