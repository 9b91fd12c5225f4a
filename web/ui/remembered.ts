import { effect } from "@preact/signals";
import { scheme, schemeChoice } from "../charts/theme/theme.ts";
import { language, toLanguage } from "../locale/index.ts";
import iconText from "./icon.svg?raw";

export const icon = `data:image/svg+xml,${encodeURIComponent(iconText)}`;

/** Storage can be switched off, and the choices then last as long as the page. */
function stored(key: string, value?: string): string | null {
  try {
    if (value) localStorage.setItem(`eigenpick.${key}`, value);
    return localStorage.getItem(`eigenpick.${key}`);
  } catch {
    return null;
  }
}

/** Restores the reader's language and colour scheme, applies them to the page, and remembers changes. */
export function followPreferences(): void {
  language.value = toLanguage(stored("language") ?? language.value);
  const saved = stored("scheme");
  if (saved === "light" || saved === "dark") schemeChoice.value = saved;
  document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
  effect(() => {
    document.documentElement.lang = language.value === "zh" ? "zh-CN" : "en";
    document.documentElement.dataset.theme = scheme.value;
    stored("language", language.value);
    stored("scheme", schemeChoice.value);
  });
}
