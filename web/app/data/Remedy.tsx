// The one click that answers a warning or an error about the data.
import { featureRole } from "../../data/roles/roles.ts";
import type { Notice } from "../../lib/index.ts";
import { type Phrase, t } from "../../locale/index.ts";
import { analysis, edit, editPart } from "../analysis/store.ts";
import { source, table } from "../compute/source.ts";
import { removeFile, setRole } from "./choices.ts";
import { wayToCell } from "./places.ts";

type Offer = [name: Phrase, act: () => void];

function offersFor({ reason, values = {} }: Partial<Notice>): Offer[] {
  const isTable = source.value?.kind === "table";
  const part = isTable ? "roles" : "recordings";
  const group = table.value?.suggestedGroup;
  const { window } = analysis.value.extract;
  const transpose: Offer = [["Samples are in columns", "样本按列排列"], () => editPart("read", { transpose: true })];
  const leaveOut: Offer = [["Leave it out", "不使用该列"], () => setRole(String(values.column), "ignored")];
  switch (reason) {
    case "stray-text": {
      if (analysis.value[part].strays === "missing") return [];
      const asMissing: Offer = [["Treat as missing", "按缺失值处理"], () => editPart(part, { strays: "missing" })];
      // Words among the numbers of the first column may be the names of rows.
      const isFirst = values.column === table.value?.columns[0].name && !table.value.decisions.transpose;
      return isTable ? [asMissing, leaveOut, ...(isFirst ? [transpose] : [])] : [asMissing];
    }
    case "replicates":
    case "replicate-names":
      return group ? [[["Group them", "设为分组"], () => editPart(part, { group })]] : [];
    case "unequal-durations":
      return [
        [
          ["Cut to the shortest", "截取到最短记录"],
          () => editPart("extract", { window: { ...window, to: Number(values.shortest) } }),
        ],
      ];
    case "skipped-total":
    case "skipped-total-sample":
      return [[["It is a sample", "作为样本读入"], () => editPart("read", { totals: "keep" })]];
    case "recoded-label": {
      const column = table.value?.columns.find(({ name }) => name === values.column);
      return column ? [[["Use it all the same", "仍然使用"], () => setRole(column.name, featureRole(column))]] : [];
    }
    case "too-many-levels":
      return [leaveOut];
    case "line-of-text":
      return [transpose];
    case "separate-tables":
      return [
        ...analysis.value.files
          .slice(0, 5)
          .map((file): Offer => [[`Open ${file.name}`, `打开 ${file.name}`], () => edit({ files: [file] })]),
        [["They are recordings", "它们是传感器记录"], () => edit({ kind: "recordings" })],
      ];
    default:
      return [];
  }
}

/** Whatever its cause, a message leads to the cell that it names, and one of many files can be taken out. */
function placeOffers({ values = {} }: Partial<Notice>): Offer[] {
  const { files } = analysis.value;
  const show = wayToCell(values);
  const blamed = files.filter(
    ({ name }) => files.length > 1 && [values.file, values.first, values.second].includes(name),
  );
  return [
    ...(show ? [[["Show the cell", "查看该单元格"], show] satisfies Offer] : []),
    ...blamed.map((file): Offer => [[`Remove ${file.name}`, `移除 ${file.name}`], () => removeFile(file)]),
  ];
}

export function Remedy({ notice }: { notice: unknown }) {
  return [...placeOffers(Object(notice)), ...offersFor(Object(notice))].map(([name, act]) => (
    <button type="button" onClick={act}>
      {t(name)}
    </button>
  ));
}
