/** Reads a value, after writing it if one is given. Storage can be switched off or full, and then gives null. */
export function stored(area: "localStorage" | "sessionStorage", key: string, value?: string): string | null {
  try {
    if (value) window[area].setItem(`eigenpick.${key}`, value);
    return window[area].getItem(`eigenpick.${key}`);
  } catch {
    return null;
  }
}
