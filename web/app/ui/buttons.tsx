import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../locale/index.ts";
import { copy } from "../../ui/clipboard.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { problem } from "../analysis/store.ts";

/** Runs a command, and shows its failure on the page. Resolves with whether it worked. */
export async function attempt(command: () => unknown): Promise<boolean> {
  try {
    await command();
    return true;
  } catch (error) {
    problem.value = error;
    return false;
  }
}

interface ActionProps {
  icon?: IconName;
  class?: string;
  /** An accessible name that says more than the text does. */
  label?: string;
  run: () => unknown;
  children: ComponentChildren;
}

/** A button for a command that takes time. It shows that it is working, and then that it is done. */
export function Action({ icon, label, run, children, class: look }: ActionProps) {
  const [phase, setPhase] = useState<"ready" | "busy" | "done">("ready");
  const onClick = async (): Promise<void> => {
    if (phase === "busy") return;
    setPhase("busy");
    setPhase((await attempt(run)) ? "done" : "ready");
    setTimeout(() => setPhase((phase) => (phase === "done" ? "ready" : phase)), 1500);
  };
  return (
    <button type="button" class={look} aria-label={label} aria-busy={phase === "busy"} onClick={onClick}>
      {phase === "busy" ? <span class="spinner" /> : icon && <Icon name={phase === "done" ? "check" : icon} />}
      {children}
    </button>
  );
}

export function CopyText({ text, what }: { text: string; what: string }) {
  return (
    <Action class="quiet small" icon="copy" label={t(`Copy: ${what}`, `复制：${what}`)} run={() => copy(text)}>
      {t("Copy", "复制")}
    </Action>
  );
}

export function FileButton(props: {
  class?: string;
  onFiles: (files: File[]) => unknown;
  children: ComponentChildren;
}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={props.class} onClick={() => input.current?.click()}>
        {props.children}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) attempt(() => props.onFiles(files));
        }}
      />
    </>
  );
}
