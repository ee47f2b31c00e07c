/** The executable. */
import { isBundle, loadBundle } from "@zdidl/engine/loader";

/** Set by the build. The name holds a hash of the bundle and of all that it loads. */
declare const MAIN_BUNDLE: string;

/**
 * Node 20 optimises too early and too thoroughly for a short run to earn it back, and grows its young heap slowly.
 * V8 takes saved code only under the flags that it was saved with, so the defaults return during each load.
 */
const TUNES = process.versions.v8.startsWith("11.");
const USUAL_FLAGS = "--interrupt-budget=67584 --max-inlined-bytecode-size-cumulative=920 --semi-space-growth-factor=2";
const TUNED_FLAGS =
  "--interrupt-budget=250000 --max-inlined-bytecode-size-cumulative=250 --semi-space-growth-factor=16";
const setFlags = (flags: string) => require("node:v8").setFlagsFromString(flags);

let loading = true;

function load(name: string): unknown {
  if (!isBundle(name)) return require(name);
  if (loading || !TUNES) return loadBundle(name, load);
  // Only a run with work to do loads more later.
  setFlags(USUAL_FLAGS);
  loading = true;
  const exports = loadBundle(name, load);
  loading = false;
  setFlags(TUNED_FLAGS);
  return exports;
}

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`zdidl: error: this is Node ${process.versions.node}; install Node 20.19 or later`);
  process.exit(2);
}
const { main } = load(MAIN_BUNDLE) as { main(args: string[]): void };
loading = false;
main(process.argv.slice(2));
