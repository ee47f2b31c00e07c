/**
 * Loads the bundles in dist/ with the V8 code that the build has saved for each, which spares every run their parsing.
 * Another version of Node rejects that code, and compiles the text instead.
 */
import { readFileSync } from "node:fs";
import { Script } from "node:vm";

const loaded = new Map<string, { exports: unknown }>();

/** `load` is the bundle's `require`. */
export function loadBundle(name: string, load: (name: string) => unknown = loadAny): unknown {
  let module = loaded.get(name);
  if (module === undefined) {
    module = { exports: {} };
    loaded.set(name, module);
    const filename = import.meta.dirname + name.slice(1);
    const text = `(function(module,require,__dirname){${readFileSync(filename, "utf8")}\n})`;
    const script = new Script(text, { filename, cachedData: savedCode(filename) });
    script.runInThisContext()(module, load, import.meta.dirname);
  }
  return module.exports;
}

export const isBundle = (name: string) => name.endsWith(".cjs");

const loadAny = (name: string) => (isBundle(name) ? loadBundle(name) : require(name));

function savedCode(filename: string): Buffer | undefined {
  try {
    return readFileSync(`${filename}.v8`);
  } catch {
    return undefined;
  }
}
