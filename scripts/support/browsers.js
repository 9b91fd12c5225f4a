import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { findProgram } from "./run.js";

/** The CHROMIUM variable, else a Chromium or Chrome on the PATH, else Playwright's own copy if it is installed. */
export function findChromium() {
  return (
    process.env.CHROMIUM ??
    findProgram("chromium", "chromium-browser", "google-chrome") ??
    [chromium.executablePath()].find((path) => existsSync(path))
  );
}
