import { useLayoutEffect } from "preact/hooks";
import { stored } from "../../ui/storage.ts";

// The browser would scroll before a lesson has loaded, while the page is still short.
history.scrollRestoration = "manual";

/** Names the current entry of the tab's history. */
function visit(): string {
  if (!history.state) history.replaceState(Math.random(), "");
  return `place ${history.state}`;
}

/** Starts a page at its top or, after a reload, Back or Forward, where the reader was. Render it with the content. */
export function KeepPlace() {
  useLayoutEffect(() => {
    const key = visit();
    const top = Number(stored("sessionStorage", key));
    const listening = new AbortController();
    const { signal } = listening;
    // Results that arrive later push the text down, so the place is held until the reader does something.
    const growth = new ResizeObserver(() => scrollTo(0, top));
    const release = (): void => growth.disconnect();
    scrollTo(0, top);
    if (top > 0) growth.observe(document.body);
    for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, release, { signal });
    addEventListener("scroll", () => stored("sessionStorage", key, `${scrollY}`), { signal });
    return () => {
      listening.abort();
      release();
    };
  }, []);
  return null;
}
