/** Cold generation of ROS 2's own message files, beside its generator of C++. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { CORPUS, hasCorpus, scratch } from "../../support/files.ts";
import { mustRun } from "../../support/process.ts";
import { cold, coldZdidl } from "../generators.ts";
import type { Section } from "../row.ts";
import { race } from "../timing.ts";

const SHARE = join(CORPUS, "../ros2/share");
/** Debian's modules are installed for its own Python, which need not be the first on the PATH. */
const PYTHON = "/usr/bin/python3";
const GENERATOR = "/usr/libexec/rosidl/rosidl_generator_cpp";
const TEMPLATES = "/usr/share/rosidl_generator_cpp/resource";

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.(msg|srv|action)$/.test(name));
const jsonFile = (content: object) => join(scratch({ "arguments.json": JSON.stringify(content) }), "arguments.json");

/** The two processes that rosidl's CMake starts for a package: to IDL, and from that to C++. */
async function rosidl(name: string, root: string): Promise<void> {
  const [files, out] = [filesIn(join(SHARE, name)), join(root, name)];
  const inputs = jsonFile({ non_idl_tuples: files.map((file) => `${join(SHARE, name)}:${file}`) });
  const outputs = ["--output-dir", out, "--output-file", join(out, "idl.txt")];
  await mustRun(PYTHON, ["-m", "rosidl_adapter", "--package-name", name, "--arguments-file", inputs, ...outputs]);
  const settings = jsonFile({
    package_name: name,
    output_dir: out,
    template_dir: TEMPLATES,
    idl_tuples: files.map((file) => `${out}:${file.replace(/\w+$/, "idl")}`),
    target_dependencies: [],
  });
  await mustRun(PYTHON, [GENERATOR, "--generator-arguments-file", settings]);
}

export const ros: Section = {
  name: "ros",
  title: "Cold generation of ROS 2's message files",
  async run() {
    if (!hasCorpus) return [{ work: "Every row", needs: "../shared" }];
    if (!existsSync(GENERATOR)) return [{ work: "Every row", needs: "python3-rosidl, rosidl-generator-c-cpp" }];
    const packages = readdirSync(SHARE, { withFileTypes: true }).flatMap((one) => (one.isDirectory() ? one.name : []));
    const theirs = cold(async (out) => {
      for (const name of packages) await rosidl(name, out);
    });
    const times = { ...(await race({ ours: coldZdidl(SHARE) }, 7)), ...(await race({ theirs }, 1)) };
    const work = `${filesIn(SHARE).length} files in ${packages.length} packages`;
    return [
      { work, beside: "rosidl_adapter and rosidl_generator_cpp", ...times, unit: "s", goal: { timesAsFast: 25 } },
    ];
  },
};
