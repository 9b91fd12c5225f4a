import { useMemo } from "preact/hooks";
import { ScoresChart } from "../../charts/index.ts";
import type { Dataset, Matrix } from "../../lib/index.ts";

/** The first two columns of a transformed dataset, coloured by class. */
export function Projected({ title, data, height = 300 }: { title: string; data: Dataset<Matrix>; height?: number }) {
  const props = useMemo(
    () => ({
      scores: data.x,
      names: data.schema?.map(({ name }) => name) ?? [],
      color: data.labels && { labels: data.labels },
    }),
    [data],
  );
  return <ScoresChart title={title} height={height} {...props} />;
}
