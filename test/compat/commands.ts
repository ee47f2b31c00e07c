import { scratch } from "../support/files.ts";
import { mustRun } from "../support/process.ts";
import { zdidl } from "../support/zdidl.ts";

/** The exit status, and each diagnostic as `severity code file:line`. */
export async function outcome(cwd, args, env = {}) {
  const { status, stdout, stderr } = await zdidl([...args, "--json"], { cwd, env: { ...process.env, ...env } });
  if (status === 2) return [status, stderr];
  return [status, ...JSON.parse(stdout).diagnostics.map((d) => `${d.severity} ${d.code} ${d.file}:${d.line}`)];
}

export const compat = (files, ...args) => outcome(scratch(files), ["compat", ...args]);

/** Makes the folder a git repository with one commit. */
export async function commitAll(cwd) {
  const git = (...args) =>
    mustRun("git", ["-c", "user.name=test", "-c", "user.email=test@localhost", ...args], { cwd });
  await git("init");
  await git("add", ".");
  await git("commit", "-m", "First", "--no-gpg-sign");
}
