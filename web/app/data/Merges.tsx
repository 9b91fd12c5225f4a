import { replaced, spliced } from "../../lib/lists.ts";
import { t } from "../../locale/index.ts";
import { NameSelect, NamesField } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import type { Merge } from "../analysis/analysis.ts";
import { analysis, edit } from "../analysis/store.ts";
import { inForce } from "../compute/source.ts";

const joined = (classes: string[]): Merge => ({ name: classes.join(" + "), classes });

/** Makes several classes one, or all but one. */
export function Merges({ classes }: { classes: string[] }) {
  const { merges = [] } = analysis.value;
  const used = inForce.value.merges ?? [];
  const free = classes.filter((name) => !used.some((merge) => merge.classes.includes(name)));
  if (classes.length < 3 && used.length === 0) return null;
  const picker = (label: string, names: string[], onPick: (name: string) => void) => (
    <NameSelect
      label={label}
      value={undefined}
      others={[{ value: undefined, label: t("Choose…", "请选择…") }]}
      names={names}
      onChange={(name) => name !== undefined && onPick(name)}
    />
  );
  const againstRest = (one: string): void => {
    const rest = { name: t(`not ${one}`, `非 ${one}`), classes: classes.filter((name) => name !== one) };
    edit({ merges: [...merges.filter((merge) => !used.includes(merge)), rest] });
  };
  return (
    <>
      {merges.map(
        (merge, at) =>
          used.includes(merge) && (
            <div class="rule merge">
              <NamesField
                label={t(`Merged as "${merge.name}"`, `合并为“${merge.name}”`)}
                value={merge.classes}
                names={free}
                onChange={(next) =>
                  edit({ merges: next.length > 0 ? replaced(merges, at, joined(next)) : spliced(merges, at, 1) })
                }
              />
              <IconButton
                icon="close"
                label={t(`Split ${merge.name}`, `拆分 ${merge.name}`)}
                onClick={() => edit({ merges: spliced(merges, at, 1) })}
              />
            </div>
          ),
      )}
      <div class="fields">
        {free.length > 1 &&
          picker(t("Merge classes", "合并类别"), free, (name) => edit({ merges: [...merges, joined([name])] }))}
        {picker(t("One against the rest", "一类对其余"), classes, againstRest)}
      </div>
    </>
  );
}
