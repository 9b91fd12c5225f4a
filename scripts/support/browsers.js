import { existsSync, readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { findProgram, npm, run } from "./run.js";

/** The CHROMIUM variable, else a Chromium or Chrome on the PATH, else Playwright's own copy if it is installed. */
export function findChromium() {
  return (
    process.env.CHROMIUM ??
    findProgram("chromium", "chromium-browser", "google-chrome") ??
    [chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** Installs Chromium if there is none: Debian's in a container that runs as root, else Playwright's for this user. */
export function installChromium() {
  if (findChromium()) return;
  const debian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (debian && process.getuid?.() === 0) {
    run("apt-get", ["update", "-qq"]);
    const packages = ["chromium", "fonts-wqy-microhei"];
    run("apt-get", ["install", "-y", "-qq", ...packages], { ...process.env, DEBIAN_FRONTEND: "noninteractive" });
  } else {
    npm("exec", "--no", "--", "playwright-core", "install", "--no-shell", "chromium");
  }
}
