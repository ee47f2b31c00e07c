// Preloaded into the command by tests. It reports whether the parser was loaded, and can make writes fail.
const fs = require("node:fs");

const { readFileSync, writeFileSync } = fs;
const [fault, faultAt] = process.env.PROBE_FAULT?.split(" ") ?? [];
let writes = 0;
let loadedParser = false;

fs.readFileSync = (path, ...rest) => {
  const content = readFileSync(path, ...rest);
  if (String(path).endsWith(".cjs") && content.includes("nearley")) loadedParser = true;
  return content;
};

const refusals = new Map();

/** As on Windows while another program has a header open: the first renames onto it are refused. */
function renameOnceFree(rename, from, to) {
  refusals.set(to, (refusals.get(to) ?? 0) + 1);
  if (!to.endsWith("top.hpp") || refusals.get(to) > Number(faultAt)) return rename(from, to);
  const details = { code: "EPERM", syscall: "rename", dest: to };
  throw Object.assign(new Error("EPERM: operation not permitted, rename"), details);
}

for (const name of ["writeFileSync", "renameSync", "rmSync", "mkdirSync", "mkdtempSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (fault === "busy") return name === "renameSync" ? renameOnceFree(real, ...args) : real(...args);
    if (fault === "full" && name !== "writeFileSync") return real(...args);
    if (writes++ !== Number(faultAt)) return real(...args);
    if (name === "writeFileSync") writeFileSync(args[0], args[1].slice(0, args[1].length / 2));
    if (fault === "kill") process.kill(process.pid, "SIGKILL");
    throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC", syscall: "write" });
  };
}

process.on("exit", () => writeFileSync(process.env.PROBE_REPORT, JSON.stringify({ loadedParser, writes })));
