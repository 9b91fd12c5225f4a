// A drag needs its answer within the frame, so small problems run on the page itself. Long runs go to the worker.

import { parseTable } from "../../data/formats/text.ts";
import { toDataset } from "../../data/roles/dataset.ts";
import { type Dataset, load, type Matrix } from "../../lib/index.ts";
import { loadSample, type SampleName, samples } from "../../samples/index.ts";

export const ep = await load();

export const worker = async () => (await import("../../ui/engine.ts")).engine();

export async function sampleData(name: SampleName) {
  const data = toDataset(parseTable(await loadSample(name)), { label: samples[name].label });
  return { data, names: data.schema.map((feature) => feature.name) };
}

/** The scores of centred rows on axes of the reader's choosing, through a K-L model whose axes are replaced. */
export function project(data: Dataset, axes: number[][]): Dataset<Matrix> {
  const model = ep.kl(data, { components: axes.length });
  return ep.transform({ ...model, axes: { ...model.axes, data: Float64Array.from(axes.flat()) } }, data);
}
