// `show([[name, props], …])` draws charts. A `picked: true` prop links a chart to `picked`, and a prop such as
// `onPick: true` records its calls in `calls`.
import { effect, signal } from "@preact/signals";
import { h, render } from "preact";
import "../../../../web/charts/theme/tokens.css";
import "../../../../web/charts/charts.css";
import "./page.css";
import * as charts from "../../../../web/charts/index.ts";
import { scheme, schemeChoice } from "../../../../web/charts/theme/theme.ts";
import { Formula } from "../../../../web/locale/Formula.tsx";
import { language } from "../../../../web/locale/index.ts";
import { methodTexts } from "../../../../web/locale/methods/index.ts";

const picked = signal([]);
const calls = [];

function wire([name, value]) {
  if (name === "picked") return [name, picked];
  if (name === "handles") return [name, value.map((handle) => Object.fromEntries(Object.entries(handle).map(wire)))];
  return [name, /^on[A-Z]/.test(name) ? (...values) => calls.push([name, ...values]) : value];
}

async function show(list) {
  const parts = list.map(([name, props]) =>
    h({ ...charts, Formula }[name], Object.fromEntries(Object.entries(props).map(wire))),
  );
  render(parts, document.querySelector("main"));
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

effect(() => {
  document.documentElement.dataset.theme = scheme.value;
});
Object.assign(window, { show, picked, calls, language, schemeChoice, methodTexts });
