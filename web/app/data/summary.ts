import { formatCount, t } from "../../locale/index.ts";
import { columnFor, inForce, recordings, roles, table } from "../compute/source.ts";
import type { Samples } from "../files/samples.ts";

export const counted = (count: number, one: string, zh: string, many = `${one}s`): string =>
  t(`${formatCount(count)} ${count === 1 ? one : many}`, `${formatCount(count)} ${zh}`);

export const featureCount = (count: number): string => counted(count, "feature", "个特征");

export function listed(names: readonly string[], most = 3): string {
  const more = formatCount(names.length - most);
  const shown = names.slice(0, most).join(t(", ", "、"));
  return names.length > most ? t(`${shown} and ${more} more`, `${shown} 及另外 ${more} 个`) : shown;
}

const describeUnlabelled = (count: number, { labels }: Samples["data"]): string =>
  labels
    ? t(`${formatCount(count)} unlabelled`, `${formatCount(count)} 个样本没有类别`)
    : t(`${formatCount(count)} without a target`, `${formatCount(count)} 个样本没有目标值`);

/** How the data was read: "569 samples, 30 features, label diagnosis (2 classes), id left out". */
export function describeData({ data, classes, mergedClasses, groupCount, rows, unlabelled }: Samples): string {
  const set = recordings.value;
  const columns = set ? [] : (table.value?.columns ?? []);
  const unused = columns.filter((_, j) => /identifier|ignored/.test(roles.value[j])).map(({ name }) => name);
  const classCount = counted(
    (mergedClasses ?? classes.filter(({ size }) => size > 0)).length,
    "class",
    "类",
    "classes",
  );
  const groups = counted(groupCount, "group", "组");
  const [label, target, group] = (["label", "target", "group"] as const).map(columnFor);
  const edited = inForce.value.corrections?.length ?? 0;
  const dropped = (set?.curves.length ?? table.value?.rows ?? 0) - rows.length;
  return [
    counted(data.x.rows, "sample", "个样本"),
    featureCount(data.x.columns) +
      (set
        ? t(" from ", "，来自 ") +
          counted(inForce.value.extract.sensors?.length ?? set.sensors.length, "sensor", "个传感器")
        : ""),
    data.labels && (label ? t(`label ${label} (${classCount})`, `类别标签 ${label}（${classCount}）`) : classCount),
    data.target && t(`target ${target}`, `预测目标 ${target}`),
    !data.labels && !data.target && t("no label", "无类别标签"),
    unlabelled > 0 && describeUnlabelled(unlabelled, data),
    data.groups && (group ? t(`${groups} by ${group}`, `按 ${group} 分为 ${groups}`) : groups),
    unused.length > 0 && t(`${listed(unused)} left out`, `未使用 ${listed(unused)}`),
    dropped > 0 && t(`${counted(dropped, "sample", "")} excluded`, `已排除 ${formatCount(dropped)} 个样本`),
    edited > 0 && t(`${counted(edited, "cell", "")} edited`, `已修改 ${formatCount(edited)} 个单元格`),
  ]
    .filter(Boolean)
    .join(t(", ", "，"));
}
