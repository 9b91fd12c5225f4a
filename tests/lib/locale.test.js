import { expect, test } from "vitest";
import { load } from "../../web/lib/index.ts";
import {
  formatCount,
  formatFixed,
  formatNumber,
  formatPercent,
  language,
  t,
  wordNotice,
} from "../../web/locale/index.ts";
import { methodTexts } from "../../web/locale/methods/index.ts";

const ep = await load();

test.each([
  [9.79669, "9.797"],
  [-0.012, "−0.012"],
  [-0, "0"],
  [98644.6, "98,645"],
  [1.731e13, "1.731×10¹³"],
  [-2.5e-7, "−2.5×10⁻⁷"],
  [1e-300, "10⁻³⁰⁰"],
  [-Infinity, "−∞"],
  [Number.NaN, "–"],
])("%d reads as %s", (value, text) => expect(formatNumber(value)).toBe(text));

test("fixed numbers, shares and counts", () => {
  expect([formatFixed(-0.001), formatFixed(-1.5), formatPercent(0.72962)]).toEqual(["0.00", "−1.50", "73.0%"]);
  expect([formatCount(17310309456440), formatCount(1.0089e29)]).toEqual(["17,310,309,456,440", "1.01×10²⁹"]);
});

test("wording follows the language, errors included", () => {
  let error;
  try {
    ep.pca([[1, 2], [3]]);
  } catch (thrown) {
    error = thrown;
  }
  language.value = "zh";
  expect([t("a", "甲"), t(["a", "甲"]), wordNotice(new Error("plain"))]).toEqual(["甲", "甲", "plain"]);
  expect(wordNotice(error)).toMatch(/有 1 个值，而首行有 2 个/);
  expect(wordNotice({ reason: "empty-data", message: "a.csv: No rows.", values: { file: "a.csv" } })).toMatch(
    /^a\.csv：数据/,
  );
  language.value = "en";
  expect([t("a", "甲"), wordNotice(error)]).toEqual(["a", error.message]);
});

test("every method that the engine lists has a text, and a label for each option", () => {
  const methods = Object.entries(ep.methods).flatMap(([kind, list]) => list.map((method) => ({ kind, ...method })));
  const missing = methods
    .filter(({ name }) => name !== "custom")
    .flatMap(({ kind, name, traits: _, ...defaults }) => {
      const text = methodTexts[kind]?.[name];
      if (!text) return [`${kind} ${name}`];
      const isWorded = ([option, value]) => {
        const { label, choices } = text.options?.[option] ?? {};
        return label && (typeof value !== "string" || choices?.[value]);
      };
      return Object.entries(defaults).flatMap((entry) => (isWorded(entry) ? [] : [`${kind} ${name} ${entry[0]}`]));
    });
  expect(methods.length).toBeGreaterThan(20);
  expect(missing).toEqual([]);
});
