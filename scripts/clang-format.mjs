// Runs clang-format, with this script's arguments, on the C and C++ that we wrote ourselves.
import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const OURS = ["*.c", "*.h", "*.cpp", "*.hpp"];
/** Generated, or kept byte for byte as test inputs. */
const OTHERS = [":!*/golden/*", ":!test/cases", ":!test/stored/samples"];

const cwd = fileURLToPath(new URL("..", import.meta.url));
const files = execFileSync("git", ["ls-files", "-z", "--", ...OURS, ...OTHERS], { cwd, encoding: "utf8" });
const args = [...process.argv.slice(2), ...files.split("\0").filter(Boolean)];
const { status, error } = spawnSync("clang-format", args, { cwd, stdio: "inherit" });
if (error) throw error;
process.exit(status);
