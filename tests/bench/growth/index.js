// Times every call on each shape of table, and again at ten times the size, to show what grows faster than its job.

import { figure, markdownTable } from "../report.js";
import { settings } from "../settings.js";
import { simulated } from "../tables.js";
import { calls } from "./calls.js";
import { interfaces } from "./interfaces.js";

function rounded(data) {
  data.x.data = data.x.data.map(Math.round);
  return data;
}

const shapes = {
  "1000 × 20": (times) => simulated({ rows: 1000 * times, columns: 20, classes: 3 }),
  "60 × 200": (times) => simulated({ rows: 60, columns: 200 * times }),
  "300 × 20, 20 classes": (times) => simulated({ rows: 300 * times, columns: 20, classes: 20 }),
  "1000 × 20, ties": (times) => rounded(simulated({ rows: 1000 * times, columns: 20, classes: 3 })),
};

/** Ten times the data may take more than ten times as long, through sorting and caches, but not this much. */
const steepGrowth = 30;

export async function runGrowth() {
  const tables = Object.values(shapes).map((make) => [make(1), make(10)]);
  const print = markdownTable(["Call", "Through", ...Object.keys(shapes), "Engine's memory"]);
  for (const [through, measure] of Object.entries(interfaces)) {
    for (const call of calls.filter(({ name }) => settings.filter.test(`growth: ${through}: ${name}`))) {
      const results = [];
      for (const [small, large] of tables) results.push([await measure(call, small), await measure(call, large)]);
      if (!results[0][0]) continue;
      const cells = results.map(([small, large]) => {
        const text = `${figure(1000 * small.seconds)} → ${figure(1000 * large.seconds)} ms`;
        return large.seconds > steepGrowth * small.seconds ? `**${text}**` : text;
      });
      const bytes = Math.max(...results.map(([, large]) => large.bytes));
      print([call.name, through, ...cells, bytes ? `${Math.round(bytes / 1e6)} MB` : ""]);
    }
  }
}
