// A saved analysis shows what it showed, whatever the reader has learnt since.
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { birdsCsv } from "../support/birds.js";
import { built, serve } from "../support/browser.js";
import { openWorkbench, textFile } from "../support/workbench.js";

const url = await serve(await built("app"));
const fixture = (name) => `tests/fixtures/workbench/${name}.eigenpick`;

/** A saved file with its first line changed. */
function rewritten({ name, buffer }, change) {
  const whole = gunzipSync(buffer);
  const end = whole.indexOf("\n");
  const head = JSON.parse(whole.subarray(0, end));
  change(head);
  return textFile(name, gzipSync(Buffer.concat([Buffer.from(JSON.stringify(head)), whole.subarray(end)])));
}

// The figures are those that release 0.1.0 showed as it saved these files.
test("version 1 opens with every choice of its user, and says that guesses are made anew", async () => {
  const app = await openWorkbench(url);
  await app.give(fixture("version-1-table"));
  await app.shows(".remark", "decided anew");
  async function expectTable() {
    await app.shows(".summary", "鸟类.csv 50 samples, 3 features, label species (2 classes), island, sex left out");
    await app.shows(".verdict", /76\.0% ± 3\.1% s\.e\. · k nearest neighbours · 3 folds 95% .* All features 90\.0%/);
    await app.shows(".chosen", /^mass$/);
    await app.button("Remove tuning.csv").waitFor();
    await app.goTo("Compare");
    await app.shows(".grid", "One axis 1 90.0% 4.5% 92.0% 54.0%");
  }
  await expectTable();
  await app.give(await app.download(app.button("Save")));
  await app.shows(".remark", /^$/);
  await expectTable();

  await app.give(fixture("version-1-recordings"));
  await app.shows(".summary", "7 samples, 12 features from 2 sensors, 2 classes, 1 sample excluded");
  await app.shows(".verdict", /85\.7% ± 10\.0%.*All features 100\.0% Largest class 57\.1%/);

  await app.give(fixture("version-1-guesses"));
  await app.shows(".summary", "36 samples, 5 features, label country (2 classes), 12 groups by oil_id");
  await app.shows(".remark", "grouping of replicates");
  await app.button("Do not group").click();
  await app.shows(".verdict", /27\.8% ± 4\.6%.*All features 58\.3%/);
});

test("version 2 opens on the samples and the stopped search that it was saved with", async () => {
  const app = await openWorkbench(url);
  await app.give(fixture("version-2"));
  await app.shows(".summary", "49 samples, 44 features, label class (2 classes), 1 sample excluded, 1 cell edited");
  await app.shows(".results", "Best found before Stop");
  await app.shows(".chosen", /^maa mba mca mda mea mfa mga mha mia mja mta mwa mib mmb$/);
  expect(await app.page.locator(".remark, .set-aside").count()).toBe(0);
});

test("decisions outlast a reader that would now guess otherwise, and a difference that remains is said", async () => {
  const app = await openWorkbench(url);
  await app.give(textFile("birds.csv", `${birdsCsv()}\nTotal,,3000,16000,80000,`));
  await app.goTo("Data");
  await app.choose("Totals at the end", "Left out");
  await app.choose("Class label", "sex");
  await app.choose("Role of wing", "Left out");
  await app.goTo("Analyse");
  await app.shows(".summary", "90 samples, 4 features, label sex");
  const scores = await app.table("Scores");
  const saved = await app.download(app.button("Save"));

  // As if the release that saved it had guessed all of these by itself.
  const guessed = rewritten(saved, ({ settings }) => Object.assign(settings, { read: {}, roles: {} }));
  await app.button("New").click();
  await app.give(guessed);
  expect(await app.table("Scores")).toEqual(scores);
  expect(await app.page.locator(".remark").count()).toBe(0);

  await app.give(rewritten(guessed, ({ resolved }) => (resolved.fingerprint = "1-2")));
  await app.shows(".remark", "results may differ");
});
