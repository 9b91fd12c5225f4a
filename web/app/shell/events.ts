// What the whole page listens for.
import { signal } from "@preact/signals";
import { hasUnsavedWork, redo, undo } from "../analysis/store.ts";
import { openFiles, openLink, openText } from "../commands/open.ts";
import { attempt } from "../ui/buttons.tsx";
import { droppedFiles } from "./folders.ts";

export const isDragging = signal(false);

const isField = (target: unknown): boolean =>
  target instanceof Element && target.matches("input:not([type=checkbox]), textarea");

function listenForDrops(): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDragging.value = true;
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) isDragging.value = false;
  });
  addEventListener("drop", (event) => {
    isDragging.value = false;
    const { dataTransfer } = event;
    if (!dataTransfer?.files.length) return;
    event.preventDefault();
    attempt(async () => openFiles(await droppedFiles(dataTransfer)));
  });
}

/** Pressing a control enters what was typed in a field. If the page then shifts under the pointer, the click still counts. */
function deliverClicks(): void {
  addEventListener("mousedown", (down) => {
    if (down.button !== 0 || !isField(document.activeElement)) return;
    const control = (down.target as Element).closest<HTMLElement>("button, summary, label.check, td");
    const onRelease = (up: MouseEvent): void => {
      const isStill = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) < 8;
      if (isStill && control?.isConnected && !control.contains(up.target as Node)) control.click();
    };
    addEventListener("mouseup", onRelease, { once: true });
  });
}

export function listen(): void {
  listenForDrops();
  deliverClicks();
  addEventListener("paste", (event) => {
    if (isField(event.target) || !event.clipboardData) return;
    // A spreadsheet puts a picture of the cells on the clipboard as well, so text comes first.
    const text = event.clipboardData.getData("text/plain");
    const files = [...event.clipboardData.files];
    attempt(() => (/[\r\n]/.test(text.trim()) ? openText(text) : openFiles(files)));
  });
  addEventListener("keydown", (event) => {
    if (isField(event.target) || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  });
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork()) event.preventDefault();
  });
  const followLink = () => attempt(() => openLink(location.hash));
  addEventListener("hashchange", followLink);
  followLink();
}
