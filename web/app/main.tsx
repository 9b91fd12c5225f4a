import "../charts/theme/tokens.css";
import "../charts/charts.css";
import "../ui/base.css";
import "../ui/controls.css";
import "./styles/shell.css";
import "./styles/cards.css";
import "./styles/chain.css";
import "./styles/grid.css";
import "./styles/stages.css";
import "./styles/welcome.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { keepOffline } from "../ui/offline.ts";
import { followPreferences } from "../ui/remembered.ts";
import { analysis } from "./analysis/store.ts";
import { runChain } from "./compute/chain.ts";
import { samples } from "./compute/source.ts";
import { validating } from "./compute/validation.ts";
import { App } from "./shell/App.tsx";
import { listen } from "./shell/events.ts";

followPreferences();
listen();
keepOffline("./");

// Reading these keeps them going, and their results at hand, whichever view is open.
effect(() => {
  validating.value?.state.value;
  const current = samples.value;
  if (current) for (const { steps } of analysis.value.pins) runChain(current, steps);
});

// In a browser that is too old, a message has taken its place.
const place = document.getElementById("app");
if (place) render(<App />, place);
