import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../locale/index.ts";
import { copy } from "../../ui/clipboard.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Failure } from "../../ui/Pending.tsx";

interface TypedProps {
  label: string;
  value: string;
  placeholder?: string;
  /** The least number of lines. */
  rows?: number;
  onChange: (text: string) => void;
}

export function Typed({ label, value, placeholder, rows = 1, onChange }: TypedProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        class="typed"
        rows={Math.min(12, Math.max(rows, value.split("\n").length))}
        spellcheck={false}
        autocapitalize="off"
        {...{ value, placeholder }}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}

/** Where the clipboard is refused, the text is shown to be copied by hand. */
export function CopyLatex({ latex, what }: { latex: string; what: string }) {
  const [last, setLast] = useState<{ latex: string; copied: boolean }>();
  const copied = last?.latex === latex ? last.copied : undefined;
  const onClick = async (): Promise<void> => {
    try {
      await copy(latex);
      setLast({ latex, copied: true });
    } catch {
      setLast({ latex, copied: false });
    }
  };
  const label = t("Copy LaTeX", "复制 LaTeX");
  return (
    <>
      <button type="button" class="quiet small" aria-label={`${label}: ${what}`} onClick={onClick}>
        <Icon name={copied ? "check" : "copy"} />
        {label}
      </button>
      {copied === false && <textarea class="typed" readOnly rows={4} aria-label="LaTeX" value={latex} />}
    </>
  );
}

/** What `work` returns, or the reason why what was typed cannot be worked out. */
export function orFailure(work: () => ComponentChildren): ComponentChildren {
  try {
    return work();
  } catch (error) {
    return <Failure error={error} />;
  }
}
