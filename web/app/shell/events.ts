// What the whole page listens for.
import { signal } from "@preact/signals";
import { hasUnsavedWork, redo, undo } from "../analysis/store.ts";
import { openFiles, openLink, openText } from "../commands/open.ts";
import { attempt } from "../ui/buttons.tsx";

export const isDragging = signal(false);

const isTyping = ({ target }: Event): boolean =>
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
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    attempt(() => openFiles(files));
  });
}

export function listen(): void {
  listenForDrops();
  addEventListener("paste", (event) => {
    if (isTyping(event) || !event.clipboardData) return;
    // A spreadsheet puts a picture of the cells on the clipboard as well, so text comes first.
    const text = event.clipboardData.getData("text/plain");
    const files = [...event.clipboardData.files];
    attempt(() => (/[\r\n]/.test(text.trim()) ? openText(text) : openFiles(files)));
  });
  addEventListener("keydown", (event) => {
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  });
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork.value) event.preventDefault();
  });
  const followLink = () => attempt(() => openLink(location.hash));
  addEventListener("hashchange", followLink);
  followLink();
}
