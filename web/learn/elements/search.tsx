import { useState } from "preact/hooks";
import { CandidatesChart } from "../../charts/CandidatesChart.tsx";
import { CriterionPathChart } from "../../charts/CriterionPathChart.tsx";
import { listNames } from "../../charts/plot/text.ts";
import { SearchStepsChart } from "../../charts/SearchStepsChart.tsx";
import { SearchTreeChart } from "../../charts/SearchTreeChart.tsx";
import { Stepper } from "../../charts/Stepper.tsx";
import { subsetAt } from "../../charts/search/path.ts";
import { treeOf } from "../../charts/search/tree.ts";
import type { CriterionMethod, SearchMethod, Selection, TraceStep } from "../../lib/types/generated.ts";
import { useTranslate } from "../../locale/language.ts";
import { criteria } from "../../locale/methods/criteria.ts";
import { searches } from "../../locale/methods/searches.ts";
import { formatCount, formatNumber } from "../../locale/numbers.ts";
import { verdictOf } from "../../locale/verdicts.ts";
import { Facts } from "./Facts.tsx";
import type { Figure } from "./figure.ts";

/** Up to this many features, the textbook's tree is small enough to draw. */
const textbookColumns = 16;

/** The round of candidates that led to a step of the path. A search that starts from a subset has none for its first. */
function roundBefore({ trace, path }: Selection, step: number): TraceStep | undefined {
  const before = subsetAt(path, step - 2).join();
  const { added, removed } = path[step - 1] ?? { added: [], removed: [] };
  const moved = [...added, ...removed].join();
  return trace?.steps.find(
    ({ features, chosen }) => `${chosen}` === moved && [...features].sort((a, b) => a - b).join() === before,
  );
}

export const search: Figure = {
  attributes: ["criterion", "search", "count", "include", "exclude", "seed", "time-limit"],
  async compute({ ep, source: { data, names }, attributes, signal }) {
    let method = attributes.method<SearchMethod>("search");
    if (method?.name === "branch-and-bound" && names.length <= textbookColumns)
      method = { tree: "textbook", ...method };
    const selection = await ep.select(data, {
      criterion: attributes.method<CriterionMethod>("criterion"),
      search: method,
      count: attributes.text("count") === "auto" ? "auto" : attributes.number("count"),
      include: attributes.list("include"),
      exclude: attributes.list("exclude"),
      seed: attributes.number("seed"),
      timeLimit: attributes.number("time-limit") ?? 10_000,
      trace: true,
      signal,
    });
    const { path } = selection;
    // A model's options spell each method out in full.
    const ran = selection.options as { criterion: CriterionMethod; search: SearchMethod };
    const tree = treeOf(selection, names);
    const count = tree?.nodes.length ?? path.length;

    return {
      result: selection,
      View({ heading, height }) {
        const t = useTranslate();
        const [step, setStep] = useState(count);
        const title = heading ?? t(searches[ran.search.name].name);
        const round = tree ? undefined : roundBefore(selection, step);
        return (
          <>
            {tree ? (
              <SearchTreeChart trace={tree} chosen={selection.features} shown={step} {...{ title, names, height }} />
            ) : (
              <SearchStepsChart shown={step} {...{ title, selection, names, height }} />
            )}
            {count > 1 && <Stepper step={step} count={count} onChange={setStep} />}
            <Facts
              facts={[
                [
                  t(
                    `Chosen: ${selection.names.length} of ${names.length}`,
                    `从 ${names.length} 个中选出 ${selection.names.length} 个`,
                  ),
                  listNames(selection.names, 30),
                ],
                [t(criteria[ran.criterion.name].name), formatNumber(selection.score, 5)],
                [t("Subsets scored", "已评估的子集数"), formatCount(selection.evaluations)],
                [t("Result", "结论"), t(verdictOf(selection))],
              ]}
            />
            {!tree && count > 1 && (
              <div class="panels">
                <CriterionPathChart selection={selection} names={names} />
                {round && <CandidatesChart step={round} names={names} />}
              </div>
            )}
          </>
        );
      },
    };
  },
};
