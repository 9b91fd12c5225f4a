import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { findProgram, root } from "../../scripts/support/run.js";
import { program } from "../../scripts/support/toolchain.js";
import { output } from "../support/built.js";
import { samplePath } from "../support/samples.js";
import { project, tarball, temporaryFolder, wineReport } from "./consumer.js";
import { readPage, runPage } from "./markdown.js";

const cwd = await project("examples/node");

test.each([20, 26])("the Node example runs in Node %i", async (version) => {
  const node = program("node", [`nodejs=${version}`]);
  expect(await output(node, ["select.mjs", samplePath("wine")], { cwd })).toBe(`${wineReport}\n`);
});

test("every entry throws the one error class", async () => {
  const code = `
    import { EigenpickError, load } from "eigenpick";
    import { readTable } from "eigenpick/data";
    import { connect } from "eigenpick/worker";
    const calls = [load().then((ep) => ep.pca([])), readTable(""), connect().then((worker) => worker.pca([]))];
    console.log((await Promise.allSettled(calls)).map(({ reason }) => reason instanceof EigenpickError).join());`;
  expect(await output(process.execPath, ["--input-type=module", "-e", code], { cwd })).toBe("true,true,true\n");
});

test("the main entry, with all that it imports, is at most 600 KB gzipped", async () => {
  const options = { entryPoints: ["eigenpick"], absWorkingDir: cwd, bundle: true, minify: true, format: "esm" };
  const { outputFiles } = await build({ ...options, write: false });
  const { length } = gzipSync(outputFiles[0].contents);
  expect(length).toBeGreaterThan(100_000);
  expect(length).toBeLessThanOrEqual(600_000);
});

test("an uncaught error prints its message and a short stack", async () => {
  const code = 'import { load } from "eigenpick"; (await load()).pca([]);';
  const printed = await output(process.execPath, ["--input-type=module", "-e", code], { cwd }).catch(String);
  expect(printed).toContain("EigenpickError: The data has no rows");
  expect(printed.length).toBeLessThan(2000);
});

test("the declarations compile on their own and with the README's example, and refuse a wrong option or step", async () => {
  const code = `
    import { load } from "eigenpick";
    import { readTable, toDataset } from "eigenpick/data";
    import { connect } from "eigenpick/worker";
    import "eigenpick/elements";
    const data = toDataset(await readTable(""));
    export const names: string[] = (await (await connect()).select(data, { count: 5 })).names;
    // @ts-expect-error
    (await load()).pca(data, { component: 2 });
    // @ts-expect-error
    (await load()).validate(data, { steps: [{ name: "pcaa" }] });
    // @ts-expect-error
    (await load()).fit(data, { steps: [{ name: "pca", component: 2 }] });`;
  writeFileSync(join(cwd, "typed.mts"), code);
  writeFileSync(join(cwd, "readme.mts"), readPage("README.md").match(/```js\n(.*?)```/s)[1]);
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  await output(process.execPath, [tsc, "--strict", "--noEmit", "--module", "nodenext", "typed.mts"], { cwd });
  const node = ["--typeRoots", join(root, "node_modules/@types"), "--types", "node", "--skipLibCheck"];
  await output(process.execPath, [tsc, "--strict", "--noEmit", "--module", "nodenext", ...node, "readme.mts"], { cwd });
});

test("publint finds nothing", async () => {
  expect(await output("npx", ["publint", "--strict", await tarball()])).toContain("All good");
});

test("arethetypeswrong finds nothing", async () => {
  const assets = ["eigenpick.worker.js", "eigenpick.html"];
  await output("npx", ["attw", await tarball(), "--profile", "esm-only", "--exclude-entrypoints", ...assets]);
});

/** A repository with one commit, of the working tree. */
async function repository() {
  const folder = temporaryFolder();
  const listed = (await output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])).split("\0");
  for (const file of [...listed, "engine/eigenpick.js"].filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Test"]]) {
    await output("git", args, { cwd: folder });
  }
  return `git+${pathToFileURL(folder)}`;
}

test("installed from git with no C++ toolchain, the README's example runs", { timeout: 600_000 }, async () => {
  const PATH = temporaryFolder();
  symlinkSync(process.execPath, join(PATH, "node"));
  for (const name of ["npm", "git", "sh", "sed", "basename", "uname"]) symlinkSync(findProgram(name), join(PATH, name));
  const env = { PATH, XDG_CACHE_HOME: temporaryFolder() };
  const cwd = await project("web/samples", { source: await repository(), env });
  await runPage("README.md", { cwd, env });
  expect(readFileSync(join(cwd, "node_modules/eigenpick/dist/eigenpick.html"), "utf8")).toContain("<title>Eigenpick");
});
