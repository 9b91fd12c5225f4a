import type { ComponentChildren } from "preact";
import type { Dataset } from "../../lib/index.ts";
import { type Phrase, t } from "../../locale/index.ts";
import { samples } from "../../samples/index.ts";
import type { Link } from "../../ui/link.ts";
import { rich } from "./text.tsx";
import { WorkbenchLink } from "./WorkbenchLink.tsx";

interface LabProps {
  /** What the reader should try. */
  task: Phrase;
  /** Simulated rows, for the link. Keep their identity stable. */
  data?: Dataset;
  /** What the workbench opens. It must give the numbers that the experiment shows. */
  link?: Link;
  /** Where the data comes from. Default: the sample's credit, or that it is simulated. */
  source?: Phrase;
  children: ComponentChildren;
}

function creditOf(link?: Link): string {
  if (!link?.sample || link.sample === "enose") return t("Simulated data", "模拟数据");
  const { title, credit } = samples[link.sample];
  return t(`Data: ${t(title)} (${credit})`, `数据：${t(title)}（${credit}）`);
}

/** An experiment: what to try, the figures, and the way to its data in the workbench. */
export function Lab({ task, data, link, source, children }: LabProps) {
  return (
    <div class="lab">
      <p class="task">{rich(t(task))}</p>
      {children}
      <footer>
        <small>{source ? t(source) : creditOf(link)}</small>
        {link && <WorkbenchLink data={data} link={data ? { name: "simulated.csv", ...link } : link} />}
      </footer>
    </div>
  );
}
