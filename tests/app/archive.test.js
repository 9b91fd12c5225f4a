import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { defaultSettings } from "../../web/app/analysis/analysis.ts";
import { packAnalysis, unpackAnalysis } from "../../web/app/analysis/archive.ts";

const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());
const spelled = (files) => Promise.all(files.map(async (file) => [file.name, (await bytesOf(file)).toString("hex")]));
const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);

const analysis = {
  ...defaultSettings,
  roles: { label: "line\nbreak" },
  files: [new File([everyByte], "数据.xlsx"), new File([], "empty.csv"), new File(["\n\n"], "数据.xlsx")],
  kept: [],
  attached: {
    tuning: undefined,
    newSamples: { files: [new File(["a;b\n1;2"], "new.csv")], read: { delimiter: ";" }, roles: { strays: "missing" } },
    unheardOf: { files: [new File(["x"], "x.txt"), new File(["yz"], "y.txt")], read: {}, roles: {}, key: "id" },
  },
};

test("files of any purpose come back byte for byte, with their options", async () => {
  const { files, attached, ...settings } = await unpackAnalysis(new File([await packAnalysis(analysis)], "a"));
  expect(settings).toMatchObject({ ...defaultSettings, roles: analysis.roles });
  expect(await spelled(files)).toEqual(await spelled(analysis.files));
  expect(Object.keys(attached)).toEqual(["newSamples", "unheardOf"]);
  for (const [purpose, input] of Object.entries(attached)) {
    const given = analysis.attached[purpose];
    expect({ ...input, files: await spelled(input.files) }).toEqual({ ...given, files: await spelled(given.files) });
  }
});

test("bytes that do not add up to the listed sizes are damage", async () => {
  const whole = gunzipSync(await bytesOf(await packAnalysis(analysis)));
  expect(whole.subarray(whole.indexOf("\n") + 1).subarray(0, 256)).toEqual(Buffer.from(everyByte));
  for (const wrong of [whole.subarray(0, -1), Buffer.concat([whole, Buffer.from("!")])])
    await expect(unpackAnalysis(new File([gzipSync(wrong)], "a"))).rejects.toMatchObject({
      reason: "analysis-damaged",
    });
});
