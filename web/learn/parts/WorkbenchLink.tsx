import { useMemo } from "preact/hooks";
import type { Role } from "../../data/types.ts";
import { writeCsv } from "../../data/write.ts";
import type { Dataset } from "../../lib/index.ts";
import { t } from "../../locale/index.ts";
import { type Link, workbenchHash } from "../../ui/link.ts";

const headings = { labels: "class", target: "target", groups: "specimen" };
const noteRoles: Record<string, Role> = {
  [headings.labels]: "label",
  [headings.target]: "target",
  [headings.groups]: "group",
};

/** The rows with every column's role, so that no guess of the workbench can change the lesson's numbers. */
function tableOf(data: Dataset): Link {
  const csv = writeCsv(data, { bom: false, headings });
  const columns = csv.slice(0, csv.indexOf("\r")).split(",");
  return { csv, roles: Object.fromEntries(columns.map((name) => [name, noteRoles[name] ?? "feature"])) };
}

/** Opens `link` in the workbench, on `data` if that is given. */
export function WorkbenchLink({ data, link }: { data?: Dataset; link: Link }) {
  const table = useMemo(() => data && tableOf(data), [data]);
  const hash = useMemo(() => workbenchHash({ ...table, ...link }), [table, JSON.stringify(link)]);
  return <a href={`../${hash}`}>{t("Open in the workbench", "在工作台中打开")}</a>;
}
