import { render } from "preact";
import chartStyles from "../../charts/charts.css?inline";
import { type Scheme, SchemeContext, systemScheme } from "../../charts/theme/theme.ts";
import tokens from "../../charts/theme/tokens.css?inline";
import { LanguageContext, toLanguage } from "../../locale/language.ts";
import { sharedConnection } from "../../worker/shared.ts";
import { Attributes } from "./attributes.ts";
import { Card, type State } from "./Card.tsx";
import cardStyles from "./card.css?inline";
import type { Figure } from "./figure.ts";
import { readSource, type SampleLoader, sourceAttributes } from "./source.ts";

const engine = sharedConnection();
let styles: CSSStyleSheet | undefined;

function sharedStyles(): CSSStyleSheet {
  if (!styles) {
    styles = new CSSStyleSheet();
    styles.replaceSync(tokens + chartStyles + cardStyles);
  }
  return styles;
}

/** The `theme` attribute, or else the `color-scheme` that the page gives the element. */
function schemeOf(element: Element): Scheme {
  const wanted = element.getAttribute("theme") ?? getComputedStyle(element).colorScheme;
  if (wanted === "auto" || (wanted.includes("light") && wanted.includes("dark"))) return systemScheme.peek();
  return wanted.includes("dark") ? "dark" : "light";
}

export function elementClass(figure: Figure, loadSample: SampleLoader): CustomElementConstructor {
  return class extends HTMLElement {
    readonly #root = this.attachShadow({ mode: "open" });
    readonly #observer = new MutationObserver(() => this.#update());
    #unsubscribe: (() => void) | undefined;
    #running: AbortController | undefined;
    #key: string | undefined;
    #state: State;

    /** What the library returned; undefined while it computes, and after an error. */
    get result(): unknown {
      return !this.#running && this.#state && "result" in this.#state ? this.#state.result : undefined;
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = [sharedStyles()];
      this.#observer.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
      // Pages switch language and theme by attributes on these two.
      for (const top of [document.documentElement, document.body])
        if (top) this.#observer.observe(top, { attributes: true });
      this.#unsubscribe = systemScheme.subscribe(() => queueMicrotask(() => this.#update()));
      document.addEventListener("DOMContentLoaded", () => this.#update(), { once: true });
    }

    disconnectedCallback(): void {
      this.#observer.disconnect();
      this.#unsubscribe?.();
      if (this.#running) this.#key = undefined;
      this.#running?.abort();
      render(null, this.#root);
    }

    #update(): void {
      if (!this.isConnected) return;
      const key = JSON.stringify([
        this.textContent,
        [...sourceAttributes, ...figure.attributes].map((name) => this.getAttribute(name)),
      ]);
      // While the page is being parsed, the CSV inside the tag may be incomplete.
      if (key !== this.#key && document.readyState !== "loading") void this.#compute(key);
      this.#render();
    }

    async #compute(key: string): Promise<void> {
      this.#key = key;
      this.#running?.abort();
      this.#running = new AbortController();
      const { signal } = this.#running;
      const [attributes, content] = [new Attributes(this), this.textContent ?? ""];
      let state: NonNullable<State>;
      try {
        const ep = await engine();
        const source = await readSource(ep, attributes, content, loadSample);
        state = { ...(await figure.compute({ ep, source, attributes, signal })), source, key };
      } catch (error) {
        state = { error };
      }
      if (signal.aborted) return;
      this.#running = undefined;
      this.#state = state;
      this.#render();
      this.dispatchEvent(
        "error" in state
          ? new CustomEvent("error", { detail: state.error })
          : new CustomEvent("result", { detail: state.result }),
      );
    }

    #render(): void {
      const language = toLanguage(this.closest("[lang]")?.getAttribute("lang") ?? navigator.language);
      const scheme = schemeOf(this);
      const height = Number.parseFloat(this.getAttribute("height") ?? "");
      render(
        <LanguageContext.Provider value={language}>
          <SchemeContext.Provider value={scheme}>
            <div class="card" part="card" lang={language} data-theme={scheme} aria-busy={Boolean(this.#running)}>
              <Card
                state={this.#state}
                heading={this.getAttribute("heading") ?? undefined}
                height={height > 0 ? Math.min(Math.max(height, 120), 2000) : undefined}
              />
            </div>
          </SchemeContext.Provider>
        </LanguageContext.Provider>,
        this.#root,
      );
    }
  };
}
