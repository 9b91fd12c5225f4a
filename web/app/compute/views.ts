// What the charts need of a table besides its models.
import { signal } from "@preact/signals";
import type { Picked } from "../../charts/index.ts";
import { takeColumns } from "../../charts/matrices.ts";
import type { Scatter } from "../../lib/index.ts";
import { engine } from "../../ui/engine.ts";
import { type Job, job } from "../../ui/job.ts";
import type { Data } from "../files/samples.ts";

export const namesOf = ({ schema }: Pick<Data, "schema">): string[] => schema.map(({ name }) => name);

/** The class moments of some columns. */
export function scatterJob(data: Data, columns: readonly number[]): Job<Scatter> {
  return job(data, ["scatter", columns], async () => {
    const schema = columns.map((column) => data.schema[column]);
    return (await engine()).scatter({ x: takeColumns(data.x, columns), labels: data.labels, schema });
  });
}

const selections = new WeakMap<object, Picked>();

/** The selection that charts and tables share: of the rows of some samples, or of the columns of a table. */
export function pickedIn(owner: object): Picked {
  if (!selections.has(owner)) selections.set(owner, signal([]));
  return selections.get(owner) as Picked;
}
