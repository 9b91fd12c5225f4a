import { useEffect, useState } from "preact/hooks";
import { useTranslate } from "../locale/language.ts";

interface StepperProps {
  /** From 1 to `count`. */
  step: number;
  count: number;
  onChange: (step: number) => void;
}

/** Walks through a search: for the `shown` prop of its charts. */
export function Stepper({ step, count, onChange }: StepperProps) {
  const t = useTranslate();
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (step >= count) setPlaying(false);
    if (!playing || step >= count) return undefined;
    // A long search plays faster, in about 20 seconds.
    const timer = setTimeout(
      () => onChange(Math.min(count, step + Math.ceil(count / 300))),
      Math.max(60, Math.min(900, 20_000 / count)),
    );
    return () => clearTimeout(timer);
  }, [playing, step, count]);

  const go = (next: number): void => {
    setPlaying(false);
    onChange(Math.min(count, Math.max(1, next)));
  };
  const play = (): void => {
    if (step >= count) onChange(1);
    setPlaying(!playing);
  };
  return (
    <div class="ep-stepper">
      <button type="button" onClick={play}>
        {playing ? t("Pause", "暂停") : t("Play", "播放")}
      </button>
      <button type="button" aria-disabled={step <= 1} onClick={() => go(step - 1)}>
        {t("Back", "上一步")}
      </button>
      <button type="button" aria-disabled={step >= count} onClick={() => go(step + 1)}>
        {t("Next", "下一步")}
      </button>
      <input
        type="range"
        aria-label={t("Step", "步骤")}
        min={1}
        max={count}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <span>{`${step} / ${count}`}</span>
    </div>
  );
}
