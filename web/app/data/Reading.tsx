import type { ColumnReading, DatasetOptions, ReadOptions, Table } from "../../data/types.ts";
import { formTexts } from "../../locale/forms.ts";
import { type Phrase, t } from "../../locale/index.ts";
import type { OptionText } from "../../locale/methods/index.ts";
import { Chip, type Choice, Select } from "../../ui/fields.tsx";
import type { SourceKind } from "../analysis/analysis.ts";
import { analysis, edit, editPart } from "../analysis/store.ts";
import { source } from "../compute/source.ts";
import { Card } from "../ui/Card.tsx";
import { counted } from "./summary.ts";

const encodings = [
  ["utf-8", "UTF-8"],
  ["utf-16le", "UTF-16 LE"],
  ["utf-16be", "UTF-16 BE"],
  ["gb18030", "GBK / GB18030"],
  ["big5", "Big5"],
  ["shift_jis", "Shift JIS"],
  ["euc-kr", "EUC-KR"],
  ["windows-1250", "Windows-1250"],
  ["windows-1251", "Windows-1251"],
  ["windows-1252", "Windows-1252"],
].map(([value, label]) => ({ value, label }));

const worded = <T,>(...pairs: [T, Phrase][]): Choice<T>[] =>
  pairs.map(([value, label]) => ({ value, label: t(label) }));

const menuOf = <const T,>({ choices }: Required<OptionText>, ...values: T[]): Choice<T>[] =>
  values.map((value) => ({ value, label: t(choices[String(value)]) }));

/** A menu whose first entry is the guess. */
function Guess<T>(props: { label: string; guess?: T; value?: T; choices: Choice<T>[]; onChange: (value?: T) => void }) {
  const { guess, value, choices } = props;
  const found = value === undefined ? (choices.find((choice) => choice.value === guess)?.label ?? guess) : undefined;
  const label = found === undefined ? t("Automatic", "自动") : t(`${found} (automatic)`, `${found}（自动）`);
  return <Select<T | undefined> {...props} value={value} choices={[{ value: undefined, label }, ...choices]} />;
}

function describeAnswer({ keep, fillDown, merge }: ColumnReading): string {
  const marks = keep?.join(t(", ", "、"));
  return [
    keep && (marks ? t(`${marks} is a value`, `${marks} 是取值`) : t("NA is missing", "NA 是缺失值")),
    fillDown !== undefined && (fillDown ? t("filled down", "向下填充") : t("blanks are missing", "空白是缺失值")),
    merge !== undefined && (merge ? t("spellings merged", "合并相近写法") : t("spellings apart", "区分相近写法")),
  ]
    .filter(Boolean)
    .join(t(", ", "，"));
}

/** What was answered about single columns. Taking an answer back asks its question again. */
function ColumnAnswers({
  columns = {},
  onChange,
}: Pick<ReadOptions, "columns"> & { onChange: (columns: ReadOptions["columns"]) => void }) {
  const answers = Object.entries(columns);
  if (answers.length === 0) return null;
  return (
    <div class="chips wide">
      {answers.map(([name, answer]) => (
        <Chip
          text={name + t(": ", "：") + describeAnswer(answer)}
          onRemove={() => onChange(Object.fromEntries(answers.filter(([other]) => other !== name)))}
        />
      ))}
    </div>
  );
}

interface FieldsProps extends Pick<DatasetOptions, "strays"> {
  read: ReadOptions;
  /** The file as it was read, which tells what is automatic. */
  table?: Table;
  onChange: (change: ReadOptions) => void;
  onStrays: (strays: DatasetOptions["strays"]) => void;
}

/** The choices of how a file is read. */
export function ReadingFields({ read, table, strays = "refuse", onChange, onStrays }: FieldsProps) {
  const decisions = table?.decisions;
  const option = <Key extends keyof ReadOptions & keyof typeof formTexts>(
    key: Key,
    choices: Choice<ReadOptions[Key]>[],
    label: Phrase = formTexts[key].label,
  ) => (
    <Guess
      label={t(label)}
      guess={decisions?.[key] as ReadOptions[Key]}
      value={read[key]}
      choices={choices}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  const format = decisions?.format ?? "text";
  const isWorkbook = ["xlsx", "xls", "ods"].includes(format);
  const isText = !isWorkbook && format !== "mat";
  /** The other formats declare their layout. */
  const isGrid = isWorkbook || format === "text";
  return (
    <>
      {decisions?.sheets &&
        option(
          "sheet",
          decisions.sheets.map((value) => ({ value, label: value })),
          format === "mat" ? ["Matrix", "矩阵"] : undefined,
        )}
      {isText && option("encoding", encodings)}
      {format === "text" &&
        option(
          "delimiter",
          worded(
            [",", ["Comma", "逗号"]],
            [";", ["Semicolon", "分号"]],
            ["\t", ["Tab", "制表符"]],
            [" ", ["Spaces", "空格"]],
            ["  ", ["Two or more spaces", "两个以上空格"]],
            ["|", ["Bar |", "竖线 |"]],
          ),
        )}
      {isGrid && option("decimal", menuOf(formTexts.decimal, ".", ","))}
      {isGrid && option("header", menuOf(formTexts.header, true, false))}
      {(isGrid || format === "mat") && option("transpose", menuOf(formTexts.transpose, false, true))}
      {isGrid && option("totals", menuOf(formTexts.totals, "skip", "keep"))}
      <Select
        label={t(formTexts.strays.label)}
        value={strays}
        choices={menuOf(formTexts.strays, "refuse", "missing")}
        onChange={onStrays}
      />
      <ColumnAnswers columns={read.columns} onChange={(columns) => onChange({ columns })} />
    </>
  );
}

export function Reading() {
  const { read, kind, files } = analysis.value;
  const table = source.value?.table;
  const part = source.value?.kind === "recordings" ? "recordings" : "roles";
  const skipped = table?.decisions.skipped ?? [];
  return (
    <Card title={t("How it was read", "读取方式")}>
      <div class="fields">
        {files.length === 1 && (
          <Guess
            label={t("Content", "内容")}
            guess={source.value?.kind}
            value={kind}
            choices={worded<SourceKind>(
              ["table", ["Table", "数据表"]],
              ["recordings", ["Sensor curves", "传感器曲线"]],
            )}
            onChange={(kind) => edit({ kind })}
          />
        )}
        <ReadingFields
          read={read}
          table={table}
          strays={analysis.value[part].strays}
          onChange={(change) => editPart("read", change)}
          onStrays={(strays) => editPart(part, { strays })}
        />
      </div>
      {skipped.length > 0 && (
        <details>
          <summary>{t("Skipped: ", "已跳过：") + counted(skipped.length, "line", "行")}</summary>
          <ul class="lines">
            {skipped.map(({ line, text }) => (
              <li>{`${line}: ${text.slice(0, 200)}`}</li>
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}
