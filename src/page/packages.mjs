// Installs the packages of `web`, unless they are there and up to date.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const inWeb = (name) => new URL(`web/${name}`, import.meta.url);

export function installPackages() {
  const installed = statSync(inWeb("node_modules/.package-lock.json"), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(inWeb("package-lock.json")).mtimeMs) return;
  execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: inWeb(""), stdio: "inherit" });
}
