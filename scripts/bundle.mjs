// Bundles the TypeScript. Each `import()` starts a bundle of its own, so that a run loads only the code that it needs.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build, transform } from "esbuild";

const COMMON = {
  bundle: true,
  write: false,
  platform: "node",
  target: "node20.19",
  // Only createRequire asks for the URL, and it takes a path as well.
  define: { "import.meta.dirname": "__dirname", "import.meta.url": "__dirname" },
  logLevel: "warning",
};

const MAIN = "packages/cli/src/main.ts";
const DOORS = { index: "packages/npm-plugin/src/index.ts", esbuild: "packages/npm-plugin/src/esbuild.ts" };

/** The files of dist/ as [name, content], each after those that it loads. */
export async function bundle(root) {
  const [command, api] = await Promise.all([
    split(root, [MAIN], [loadedAfter(join(root, MAIN))]),
    split(root, Object.values(DOORS), []),
  ]);
  const bin = await build({
    ...COMMON,
    absWorkingDir: root,
    entryPoints: ["packages/cli/src/bin.ts"],
    format: "cjs",
    banner: { js: "#!/usr/bin/env node" },
    define: { ...COMMON.define, MAIN_BUNDLE: JSON.stringify(command.entry(MAIN).name) },
  });
  return [
    ...command.files
      .filter(([name]) => name.endsWith(".cjs"))
      .map(([name, text]) => [`${name}.v8`, compiled(name, text)]),
    ...command.files,
    ...api.files,
    ...Object.entries(DOORS).flatMap(([door, source]) => frontDoors(door, api.entry(source))),
    ["LICENSES.txt", licences(root, command.sources)],
    ["zdidl.cjs", bin.outputFiles[0].text],
  ];
}

/** esbuild splits only ES modules, which Node is slow to start, so each is turned into CommonJS afterwards. */
async function split(root, entryPoints, plugins) {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    absWorkingDir: root,
    entryPoints,
    plugins,
    format: "esm",
    splitting: true,
    metafile: true,
    outdir: "dist",
    entryNames: "[name]-[hash]",
    outExtension: { ".js": ".cjs" },
    // The tables of the East Asian encodings are then read only by those who need them.
    loader: { ".encodings.json": "copy" },
    // The lock library asks for this one, which patches Node's own fs when it is loaded.
    alias: { "graceful-fs": "node:fs" },
  });
  const files = outputFiles.map(async ({ path, text }) => [
    basename(path),
    path.endsWith(".cjs") ? await commonJs(text, basename(path).startsWith("chunk-")) : text,
  ]);
  function entry(source) {
    const [path, { exports }] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === source);
    return { name: `./${basename(path)}`, exports };
  }
  return { files: await Promise.all(files), entry, sources: Object.keys(metafile.inputs) };
}

/**
 * Tells esbuild that `main` is loaded before whatever is loaded on demand. Otherwise it would cut what every run
 * needs into a dozen bundles, by which of the later ones share it.
 */
const loadedAfter = (main) => ({
  name: "loaded-after",
  setup(build) {
    build.onResolve({ filter: /^(\.|@zdidl)/ }, async ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const target = await build.resolve(path, { kind: "import-statement", resolveDir });
      return { path: relative(build.initialOptions.absWorkingDir, target.path), namespace: "later" };
    });
    build.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import ${JSON.stringify(main)}; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: build.initialOptions.absWorkingDir,
    }));
  },
});

/** Bundles call into a shared one all the time, so its exports become plain values: esbuild makes getters. */
async function commonJs(text, isShared) {
  const footer = isShared ? "module.exports = { ...module.exports };" : "";
  const options = { format: "cjs", target: COMMON.target, supported: { "dynamic-import": false } };
  return (await transform(text, { ...options, banner: '"use strict";', footer })).code;
}

/** V8's code for every function of a bundle, wrapped as packages/cli/src/bin.ts wraps it. */
function compiled(filename, text) {
  setFlagsFromString("--no-lazy");
  const script = new Script(`(function(module,require,__dirname){${text}\n})`, { filename });
  // V8 takes saved code only under the flags that were set when it was saved.
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

/** Files of fixed names, for `require` and for `import`. */
function frontDoors(door, { name, exports }) {
  const names = exports.filter((exported) => exported !== "default");
  const lines = [`import bundle from "${name}";`, `export const { ${names.join(", ")} } = bundle;`];
  if (exports.includes("default")) lines.push("export default bundle.default;");
  return [
    [`${door}.cjs`, `module.exports = require("${name}");\n`],
    [`${door}.js`, `${lines.join("\n")}\n`],
  ];
}

/** The licence of each library that is in the bundles. */
function licences(root, sources) {
  const folders = new Set(sources.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notice = (folder) => {
    const files = readdirSync(join(root, folder)).filter((name) => /^licen[cs]e/i.test(name));
    const texts = files.map((name) => readFileSync(join(root, folder, name), "utf8").trim());
    return `# ${folder.split("node_modules/").at(-1)}\n\n${texts.join("\n\n")}\n`;
  };
  return [...folders].sort().map(notice).join("\n");
}
