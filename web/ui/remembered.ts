import { effect } from "@preact/signals";
import { scheme, schemeChoice } from "../charts/theme/theme.ts";
import { language, toLanguage } from "../locale/index.ts";
import iconText from "./icon.svg?raw";
import { stored } from "./storage.ts";

export const icon = `data:image/svg+xml,${encodeURIComponent(iconText)}`;

/** Restores the reader's language and colour scheme, applies them to the page, and remembers changes. */
export function followPreferences(): void {
  language.value = toLanguage(stored("localStorage", "language") ?? language.value);
  const saved = stored("localStorage", "scheme");
  if (saved === "light" || saved === "dark") schemeChoice.value = saved;
  document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
  effect(() => {
    document.documentElement.lang = language.value === "zh" ? "zh-CN" : "en";
    document.documentElement.dataset.theme = scheme.value;
    stored("localStorage", "language", language.value);
    stored("localStorage", "scheme", schemeChoice.value);
  });
}
