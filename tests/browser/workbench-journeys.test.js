import Papa from "papaparse";
import { expect, test } from "vitest";
import { simulateRecordings } from "../../web/samples/enose.ts";
import { built, serve } from "../support/browser.js";
import { percentOf, runCode } from "../support/program.js";
import { simulateSpectra } from "../support/simulated.js";
import { openWorkbench, parseCsv, textFile } from "../support/workbench.js";

const url = await serve(await built("app"), { base: "/lab/tools/" });

test("a GBK table: K-L beside LDA, branch and bound with its tree, and exports, in Chinese", async () => {
  const app = await openWorkbench(url, { locale: "zh-CN", permissions: ["clipboard-read", "clipboard-write"] });
  await app.expectAccessible();
  await app.give("tests/fixtures/workbench/wine-gbk.csv");
  await app.shows(".summary", "178 个样本，13 个特征，类别标签 品种（3 类），未使用 编号");
  await app.figure("得分图").waitFor();
  // Shares from scikit-learn: PCA on standardised wine, and LinearDiscriminantAnalysis.
  expect(Number((await app.table("贡献率"))[1][2])).toBeCloseTo(0.361988, 5);
  await app.expectAccessible();

  await app.choose("预设方案", "K-L 变换");
  await app.choose("产生矩阵", "类间离散度矩阵 Sb");
  await app.button("固定以便比较").click();
  await app.choose("预设方案", "线性判别分析（LDA）");
  expect(Number((await app.table("贡献率"))[1][2])).toBeCloseTo(0.687479, 5);
  await app.shows(".verdict", /交叉验证准确率 (9[6-9]|100)\.\d%.*全部特征.*总猜最大类 39\.9%/);
  await app.button("固定以便比较").click();
  await app.goTo("比较");
  const [left, right] = [await app.figure("K-L 变换").boundingBox(), await app.figure("线性判别分析").boundingBox()];
  expect(right.y).toBe(left.y);
  await app.expectAccessible();
  expect((await app.table("方法比较")).slice(1).map(([name, size]) => [name, size])).toEqual([
    ["K-L 变换：类间离散度矩阵 Sb · 无标准化", "1"],
    ["线性判别分析（LDA）", "2"],
  ]);

  await app.goTo("分析");
  await app.choose("预设方案", "分支定界求最优子集");
  await app.shows(".chosen", "灰分碱度 黄酮类 颜色强度 吸光度比 脯氨酸");
  await app.shows(".results", /已证明最优.*9\.7967/);
  await app.button("改用教材的搜索树").click();
  await app.button("改用快速搜索树").waitFor();
  await app.shows(".results", /已证明最优.*9\.7967/);
  await app.expectAccessible();
  const tree = app.figure("树");
  expect(String((await app.download(app.button("保存为 SVG", tree))).buffer)).toMatch(/^<svg.*<\/svg>\s*$/s);
  const { buffer: png } = await app.download(app.button("保存为 PNG", tree));
  expect(png.readUInt32BE(16)).toBeGreaterThanOrEqual(2 * (await tree.boundingBox()).width - 4);
  await app.button("复制：最优子集").click();
  await expect.poll(() => app.page.evaluate(() => navigator.clipboard.readText())).toMatch(/\t9\.7966\d+\t灰分碱度、/);

  await app.goTo("导出");
  const reduced = parseCsv((await app.download(app.button("降维后的数据（CSV）"))).buffer);
  expect(reduced).toHaveLength(179);
  expect(reduced[0]).toEqual(["编号", "灰分碱度", "黄酮类", "颜色强度", "吸光度比", "脯氨酸", "品种"]);
  await app.shows(".paragraph", /分支定界.*已证明最优.*交叉验证准确率/);
  await app.expectAccessible();
});

test("twelve recordings: four classes, PCA, the best three sensors and a confusion matrix", async () => {
  const files = simulateRecordings({ perClass: 3 }).map(({ name, source }) => textFile(name, source));
  const app = await openWorkbench(url, { colorScheme: "dark" });
  await app.give(files);
  await app.shows(".summary", "12 samples, 56 features from 8 sensors, 4 classes");
  await app.figure("Scores").waitFor();

  await app.goTo("Data");
  await app.choose("Baseline correction", "Relative, (x − x₀) / x₀");
  await app.choose("Baseline x₀", "Mean over a time");
  await app.type("Window to", 60);
  for (const name of ["Mean", "Area", "Steepest rise", "Steepest fall", "Time to peak"]) {
    await app.page.getByRole("checkbox", { name }).uncheck();
  }
  await app.shows(".summary", "16 features");
  await app.figure("Response of S1").waitFor();
  await app.figure("Mean response of each sensor").waitFor();
  await app.expectAccessible();

  await app.goTo("Analyse");
  await app.choose("Preset", "The best sensors");
  // As simulated, S1 or S2 tells the alcohols from the rest, and S3 or S4 parts them.
  await app.shows(".chosen", /^S[12] S[34] S\d$/);
  await app.shows(".results", "Proven optimal");
  await app.goTo("Validate");
  await app.figure("Confusion matrix").waitFor();
  const [header, ...rows] = await app.table("Confusion matrix");
  expect(header.slice(1, 5)).toEqual(["acetone", "ammonia", "ethanol", "methanol"]);
  // Three recordings of each gas, in ten repeats.
  expect(rows.map((row) => row.slice(1, 5).reduce((sum, count) => sum + Number(count), 0))).toEqual([30, 30, 30, 30]);
  await app.expectAccessible();

  await app.goTo("Export");
  await app.shows(".paragraph", `accuracy: ${percentOf(await runCode(app, files))}`);
  const fresh = simulateRecordings({ seed: 5, perClass: 1 }).map(({ source }, i) =>
    textFile(`unknown${i}.csv`, source),
  );
  await app.give(fresh, app.page.locator("main input[type=file]"));
  const isAlcohol = (await app.table("Predictions")).slice(1).map(([, vapour]) => vapour.endsWith("ol"));
  expect(isAlcohol).toEqual([true, true, false, false]);
});

test("spectra: grouped by oil, selected inside the folds, saved, reopened and applied to a new file", async () => {
  const file = textFile("oils.csv", Papa.unparse(simulateSpectra({ oils: 20, seed: 12345 })));
  const app = await openWorkbench(url);
  await app.give(file);
  await app.shows(".summary", "40 samples, 60 features, label country (2 classes), 20 groups by oil_id");
  await app.choose("Preset", "A good subset, quickly");
  await app.type("Number of features", 2);
  await app.shows(".results", /Chosen: 2 features.*not proven.*1030/);

  await app.goTo("Validate");
  await app.type("Permutation test: shuffles of the labels", 19);
  await app.shows(".verdict", /accuracy 100\.0%.*5 folds of whole groups.*Permutation p 0\.05/);
  expect((await app.table("Selection frequency"))[1]).toEqual(["1030", "1"]);
  const folds = (await app.table("Held-out predictions")).slice(1).map(([, fold]) => fold);
  expect(folds.filter((_, row) => row % 2)).toEqual(folds.filter((_, row) => row % 2 === 0));
  const saved = await app.download(app.button("Save"));
  expect(saved.name).toBe("oils.eigenpick");

  const later = await openWorkbench(url);
  await later.give(saved);
  await later.shows(".summary", "20 groups by oil_id");
  await later.shows(".chosen", "1030");
  await later.goTo("Export");
  await later.shows(".paragraph", `accuracy: ${percentOf(await runCode(later, [file]))}`);
  const model = JSON.parse((await later.download(later.button("Model (JSON)"))).buffer);
  expect(JSON.stringify(model)).toMatch(/"outputNames":\["\d+","\d+"\]/);

  const input = later.page.locator("main input[type=file]");
  const fresh = simulateSpectra({ oils: 2, seed: 777 });
  await later.give(textFile("unlabelled.csv", Papa.unparse(fresh.map((row) => row.slice(0, -1).reverse()))), input);
  expect((await later.table("Predictions")).slice(1).map((row) => row[1])).toEqual([
    "Greece",
    "Greece",
    "Spain",
    "Spain",
  ]);
  await later.give(textFile("labelled.csv", Papa.unparse(fresh)), input);
  await later.shows("main", "Accuracy on this file 100.0%");
  const [, chosen] = JSON.stringify(model).match(/"outputNames":\["(\d+)","\d+"\]/);
  const place = fresh[0].map(String).indexOf(chosen);
  await later.give(textFile("short.csv", Papa.unparse(fresh.map((row) => row.toSpliced(place, 1)))), input);
  await later.shows("[role=alert]", new RegExp(`lacks 1 .*"${chosen}"`));
});
