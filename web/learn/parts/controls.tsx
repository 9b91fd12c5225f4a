import { useId } from "preact/hooks";
import { formatNumber, t } from "../../locale/index.ts";
import type { Choice } from "../../ui/fields.tsx";
import { rich } from "./text.tsx";

interface Control<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

interface SliderProps extends Control<number> {
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
}

export function Slider({ label, value, onChange, format = formatNumber, ...range }: SliderProps) {
  const id = useId();
  return (
    <div class="field slider">
      <span>
        <label for={id}>{label}</label>
        <b aria-hidden="true">{format(value)}</b>
      </span>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        aria-valuetext={format(value)}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** A few choices, all in view. */
export function Options<T>({ label, value, choices, onChange }: Control<T> & { choices: readonly Choice<T>[] }) {
  return (
    <fieldset class="options">
      <legend>{label}</legend>
      {choices.map((choice) => (
        <button type="button" aria-pressed={choice.value === value} onClick={() => onChange(choice.value)}>
          <span>{rich(choice.label)}</span>
        </button>
      ))}
    </fieldset>
  );
}

export function Reseed({ seed, onChange }: { seed: number; onChange: (seed: number) => void }) {
  return (
    <button type="button" onClick={() => onChange(seed + 1)}>
      {t(`Draw again (seed ${seed})`, `重新随机（种子 ${seed}）`)}
    </button>
  );
}
