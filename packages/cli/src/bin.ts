/** The executable. */

/** Set by the build. The name holds a hash of the bundle and of all that it loads. */
declare const MAIN_BUNDLE: string;

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`zdidl: error: this is Node ${process.versions.node}; install Node 20.19 or later`);
  process.exit(2);
}
// Node has it from 22.8 on.
require("node:module").enableCompileCache?.();
require(MAIN_BUNDLE).main(process.argv.slice(2));
