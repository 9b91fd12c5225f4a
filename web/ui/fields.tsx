import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../locale/index.ts";
import { Icon } from "./Icon.tsx";

export interface Choice<T> {
  value: T;
  label: string;
  group?: string;
}

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

function Field({ label, children }: { label: string; children: (id: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

type SelectProps<T> = FieldProps<T> & { choices: readonly Choice<T>[] };

/** A menu without a visible label. A value that is none of the choices is shown as it is. */
export function Menu<T>({ id, label, value, choices, onChange }: SelectProps<T> & { id?: string }) {
  const place = choices.findIndex((choice) => same(choice.value, value));
  const options = (group?: string) =>
    choices.map((choice, at) => choice.group === group && <option value={at}>{choice.label}</option>);
  const groups = [...new Set(choices.flatMap(({ group }) => group ?? []))];
  return (
    <select
      id={id}
      aria-label={id ? undefined : label}
      value={place}
      onChange={({ currentTarget }) => {
        const choice = choices[Number(currentTarget.value)];
        currentTarget.value = String(place);
        if (choice) onChange(choice.value);
      }}
    >
      {place < 0 && <option value={-1}>{value === undefined ? label : String(value)}</option>}
      {options()}
      {groups.map((group) => (
        <optgroup label={group}>{options(group)}</optgroup>
      ))}
    </select>
  );
}

export function Select<T>(props: SelectProps<T>) {
  return <Field label={props.label}>{(id) => <Menu {...props} id={id} />}</Field>;
}

/** Reports on Enter or on leaving, not at each key. An empty box is undefined. */
export function NumberField(props: FieldProps<number | undefined> & { placeholder?: string; step?: number }) {
  const { label, value, placeholder, step = "any", onChange } = props;
  const [draft, setDraft] = useState<string>();
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="number"
          step={step}
          value={draft ?? value ?? ""}
          placeholder={placeholder}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onChange={({ currentTarget }) => {
            setDraft(undefined);
            onChange(currentTarget.value === "" ? undefined : currentTarget.valueAsNumber);
          }}
        />
      )}
    </Field>
  );
}

/** Numbers with commas or spaces between them. Anything else stays in the box, which says what is wrong. */
export function NumbersField(props: {
  label: string;
  value: unknown[];
  placeholder?: string;
  onChange: (list: number[]) => void;
}) {
  const { label, value, placeholder, onChange } = props;
  const [draft, setDraft] = useState<string>();
  function take(input: HTMLInputElement): void {
    const list = input.value
      .split(/[\s,;，、；]+/)
      .filter(Boolean)
      .map(Number);
    const isValid = list.every(Number.isFinite);
    input.setCustomValidity(isValid ? "" : t("Type numbers, with commas between them.", "请输入数字，用逗号分隔。"));
    if (!input.reportValidity()) return;
    setDraft(undefined);
    onChange(list);
  }
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          value={draft ?? value.join(", ")}
          placeholder={placeholder}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onChange={({ currentTarget }) => take(currentTarget)}
        />
      )}
    </Field>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

export const toggled = <T,>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

export function Checkboxes<T>({
  label,
  value,
  choices,
  onChange,
}: FieldProps<T[]> & { choices: readonly Choice<T>[] }) {
  const toggle = (item: T) =>
    choices.map((choice) => choice.value).filter((one) => value.includes(one) !== (one === item));
  return (
    <fieldset class="checks">
      <legend>{label}</legend>
      {choices.map((choice) => (
        <Checkbox
          label={choice.label}
          value={value.includes(choice.value)}
          onChange={() => onChange(toggle(choice.value))}
        />
      ))}
    </fieldset>
  );
}

const longestMenu = 300;

/** One of a table's columns, which can number tens of thousands: past a few hundred, a search box narrows the menu. */
export function NameSelect<T = never>(
  props: FieldProps<string | T> & { names: readonly string[]; others?: readonly Choice<T>[] },
) {
  const { label, names, others = [], value } = props;
  const [query, setQuery] = useState("");
  const isLong = names.length > longestMenu;
  const found = isLong ? names.filter((name) => name.toLowerCase().includes(query.toLowerCase())) : names;
  const listed = found.length > longestMenu ? [...found.slice(0, longestMenu - 20), ...found.slice(-20)] : found;
  const choices: Choice<string | T>[] = [...others, ...listed.map((name) => ({ value: name, label: name }))];
  return (
    <Field label={label}>
      {(id) => (
        <div class="joined">
          <Menu {...props} id={id} value={value} choices={choices} />
          {isLong && (
            <input
              type="search"
              aria-label={t(`Search the names for: ${label}`, `搜索名称：${label}`)}
              placeholder={t("Search", "搜索")}
              onInput={({ currentTarget }) => setQuery(currentTarget.value)}
            />
          )}
        </div>
      )}
    </Field>
  );
}

export function Chip({ text, onRemove }: { text: string; onRemove: () => void }) {
  return (
    <button type="button" class="chip" aria-label={t(`Remove ${text}`, `移除 ${text}`)} onClick={onRemove}>
      <span>{text}</span>
      <Icon name="close" />
    </button>
  );
}

/** Any number of a table's columns, or of a column's values. */
export function NamesField({ label, value, names, onChange }: FieldProps<string[]> & { names: readonly string[] }) {
  const toggle = (name?: string) => name !== undefined && onChange(toggled(value, name));
  const others = [{ value: undefined, label: t("Add…", "添加…") }];
  return (
    <div class="wide">
      <NameSelect label={label} value={undefined} others={others} names={names} onChange={toggle} />
      {value.length > 0 && (
        <div class="chips">
          {value.map((name) => (
            <Chip text={String(name)} onRemove={() => toggle(name)} />
          ))}
        </div>
      )}
    </div>
  );
}
