import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import tokens from "./tokens.css?raw";

export type Scheme = "light" | "dark";

/** The tokens' colours as values, since a canvas or an exported figure cannot read CSS variables. */
export interface Theme {
  scheme: Scheme;
  surface: string;
  sunken: string;
  text: string;
  muted: string;
  border: string;
  line: string;
  grid: string;
  accent: string;
  series: string[];
}

function readTheme(scheme: Scheme): Theme {
  const colors = [...tokens.matchAll(/--ep-([\w-]+): light-dark\((#\w+), (#\w+)\)/g)].map(([, name, light, dark]) => [
    name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
    scheme === "light" ? light : dark,
  ]);
  const series = colors.filter(([name]) => name.startsWith("series")).map(([, color]) => color);
  return { ...Object.fromEntries(colors), scheme, series };
}

export const themes: Record<Scheme, Theme> = { light: readTheme("light"), dark: readTheme("dark") };

const darkQuery = globalThis.matchMedia?.("(prefers-color-scheme: dark)");
export const systemScheme = signal<Scheme>(darkQuery?.matches ? "dark" : "light");
darkQuery?.addEventListener("change", ({ matches }) => {
  systemScheme.value = matches ? "dark" : "light";
});

/** The reader's choice. A page copies `scheme` to `data-theme` on its root element. */
export const schemeChoice = signal<Scheme | "auto">("auto");
export const scheme = computed(() => (schemeChoice.value === "auto" ? systemScheme.value : schemeChoice.value));

/** Gives a part of the page, such as an embedded element, a scheme of its own. */
export const SchemeContext = createContext<Scheme | undefined>(undefined);

export const useTheme = (): Theme => themes[useContext(SchemeContext) ?? scheme.value];
