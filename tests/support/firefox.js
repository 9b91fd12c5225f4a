// The little of WebDriver that a smoke test needs. Playwright drives only its own patched Firefox.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { program } from "../../scripts/support/toolchain.js";

function startDriver() {
  const path = program("geckodriver", ["geckodriver", "firefox"]);
  return spawn(path, ["--port", "0", "--websocket-port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
}

async function addressOf(driver) {
  for await (const line of createInterface(driver.stdout)) {
    const address = line.match(/Listening on (\S+)/)?.[1];
    if (address) return `http://${address}`;
  }
  throw new Error("geckodriver did not start.");
}

/** Opens a page in Firefox for the length of the current test. Finding an element waits for it. */
export async function openInFirefox(url, { downloads } = {}) {
  const driver = startDriver();
  let base = await addressOf(driver);
  driver.stdout.resume();
  async function send(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const { value } = await (await fetch(base + path, { method, headers, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  onTestFinished(() => driver.kill());

  const saving = downloads && { "browser.download.folderList": 2, "browser.download.dir": downloads };
  const options = {
    args: ["-headless"],
    prefs: { "intl.accept_languages": "en", ...saving },
    ...firefoxBinary(driver),
  };
  const alwaysMatch = { "moz:firefoxOptions": options, timeouts: { implicit: 60_000 } };
  base += `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  onTestFinished(() => send("DELETE", ""));
  const open = (url) => send("POST", "/url", { url });
  await open(url);

  const find = async (xpath) =>
    `/element/${Object.values(await send("POST", "/element", { using: "xpath", value: xpath }))[0]}`;
  return {
    open,
    click: async (xpath) => send("POST", `${await find(xpath)}/click`, {}),
    text: async (xpath) => send("GET", `${await find(xpath)}/text`),
    upload: async (file) => send("POST", `${await find("//input[@type='file']")}/value`, { text: file }),
  };
}

/** conda-forge's `firefox` is a shell script, which geckodriver refuses, so the program behind it is named. */
function firefoxBinary(driver) {
  const binary = join(dirname(driver.spawnfile), "FirefoxApp/firefox");
  return existsSync(binary) ? { binary } : {};
}
