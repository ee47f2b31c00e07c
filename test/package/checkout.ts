import { ROOT, scratch } from "../support/files.ts";
import { mustRun } from "../support/process.ts";

/** For npm as a user starts it: from the cache where it can, and without the settings of the `npm test` around us. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
  ),
  npm_config_prefer_offline: "true",
  npm_config_allow_git: "all",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

/** A git repository of the working tree's sources: what a fresh clone would be once they are committed. */
export async function freshCheckout() {
  const folder = scratch();
  const git = (...args) => mustRun("git", args, { cwd: folder });
  await git("init", "--initial-branch=main");
  await git(`--work-tree=${ROOT}`, "add", "--all");
  await git("-c", "user.name=test", "-c", "user.email=", "commit", "--no-gpg-sign", "--message=Snapshot");
  await git("reset", "--hard");
  return folder;
}
