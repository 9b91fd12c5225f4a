import "../charts/theme/tokens.css";
import "../charts/charts.css";
import "../ui/base.css";
import "../ui/controls.css";
import "./styles/shell.css";
import "./styles/cards.css";
import "./styles/chain.css";
import "./styles/grid.css";
import "./styles/stages.css";
import "./styles/comparison.css";
import "./styles/welcome.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { keepOffline } from "../ui/offline.ts";
import { followPreferences } from "../ui/remembered.ts";
import { analysis, view } from "./analysis/store.ts";
import { runChain } from "./compute/chain.ts";
import { isSupervised } from "./compute/source.ts";
import { tunedSamples } from "./compute/tuning.ts";
import { validating, validationJob } from "./compute/validation.ts";
import { App } from "./shell/App.tsx";
import { listen } from "./shell/events.ts";

followPreferences();
listen();
keepOffline("./");

// Reading these keeps them going, and their results at hand, whichever view is open.
effect(() => {
  validating.value?.state.value;
  const current = tunedSamples.value;
  if (!current) return;
  // A pin's validation starts under Compare, and goes on when the user leaves that stage.
  view.value;
  for (const { steps, validation } of analysis.value.pins) {
    const chain = runChain(current, steps);
    const job = !chain.waiting && isSupervised.value ? validationJob(chain, validation) : undefined;
    if (job && "seconds" in job.state.peek()) job.state.value;
  }
});

// In a browser that is too old, a message has taken its place.
const place = document.getElementById("app");
if (place) render(<App />, place);
