// Builds dist/: the command, the API and its types. Several builds may run at once, and beside runs of the command.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.mjs";
import { declarations } from "./declarations.mjs";
import { buildGrammars } from "./grammar.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(ROOT, "dist");

/** A command that is running may yet load a bundle of the build before. A package gets none of those. */
const GRACE_MS = process.env.npm_lifecycle_event === "prepare" ? 0 : 5 * 60_000;

/** An unchanged file keeps its time, which build systems go by. */
function publish(name, content) {
  const path = join(DIST, name);
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, content, { mode: name === "zdidl.cjs" ? 0o755 : 0o644 });
  renameSync(draft, path);
}

/** Removes what earlier builds left. Bundles in use are touched, so that their age counts from their last build. */
function prune(wanted) {
  const now = new Date();
  for (const name of readdirSync(DIST).filter((name) => /\.(cjs|json|v8)$/.test(name))) {
    const path = join(DIST, name);
    if (!wanted.has(name)) {
      if (now - statSync(path, { throwIfNoEntry: false })?.mtime >= GRACE_MS) rmSync(path, { force: true });
    } else if (/-\w{8}\./.test(name)) utimesSync(path, now, now);
  }
}

buildGrammars();
const files = new Map((await Promise.all([declarations(ROOT), bundle(ROOT)])).flat());
for (const [name, content] of files) publish(name, content);
prune(files);
