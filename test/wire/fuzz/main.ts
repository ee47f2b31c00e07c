/** Fuzzes the decoder and the views for ten minutes. Arguments go to libFuzzer. */
import { spawnSync } from "node:child_process";
import { openScratchRoot } from "../../support/files.ts";
import { buildFuzzer } from "./build.ts";

const cleanUp = openScratchRoot();
const args = ["-max_total_time=600", "-max_len=512", "-malloc_limit_mb=16", "-timeout=10", ...process.argv.slice(2)];
process.exitCode = spawnSync(await buildFuzzer("-O1"), args, { stdio: "inherit" }).status ?? 1;
cleanUp();
