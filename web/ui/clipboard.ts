import { fail } from "../lib/errors.ts";

/** The way that needs no HTTPS, which a classroom's server seldom has. */
function copyByCommand(forms: [type: string, content: string][]): void {
  const fill = (event: ClipboardEvent): void => {
    event.preventDefault();
    for (const [type, content] of forms) event.clipboardData?.setData(type, content);
  };
  // Safari copies only if something is selected, or if this event is cancelled.
  const listening = new AbortController();
  document.addEventListener("beforecopy", (event) => event.preventDefault(), listening);
  document.addEventListener("copy", fill, listening);
  const copied = document.execCommand("copy");
  listening.abort();
  if (!copied) fail("invalid-option", "copy-refused", "The browser did not allow copying.");
}

/** Puts text on the clipboard, and with it the form that a word processor pastes. Call it straight from a click. */
export async function copy(text: string, html?: string): Promise<void> {
  const forms = Object.entries({ "text/plain": text, ...(html && { "text/html": html }) });
  if (!isSecureContext || !globalThis.ClipboardItem) return copyByCommand(forms);
  const blobs = forms.map(([type, content]) => [type, new Blob([content], { type })]);
  await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
}
