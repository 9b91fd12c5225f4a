import { fill, type Notice } from "../lib/errors.ts";
import { type Language, language } from "./language.ts";

type Patterns = Record<string, string>;

const areas = import.meta.glob<Record<string, Patterns>>("./reasons/*.ts", { eager: true });

/** The Chinese pattern for each reason. */
export const reasons = new Map(
  Object.values(areas).flatMap((area) => Object.values(area).flatMap(Object.entries<string>)),
);

/** What a warning or anything thrown says. A reason without a Chinese pattern keeps its English. */
export function wordNotice(notice: unknown, wanted: Language = language.value): string {
  const { reason = "", values = {}, message = String(notice) }: Partial<Notice> = Object(notice);
  const pattern = wanted === "zh" && reasons.get(reason);
  if (!pattern) return message;
  const text = fill(values.firstRow === 1 ? pattern.replace("（从 0 计）", "") : pattern, values);
  // A notice about one of several files starts with that file's name.
  return (message.startsWith(`${values.file}: `) ? `${values.file}：` : "") + text;
}
