import { simulated, table } from "../tables.js";
import { leaps } from "../yardsticks.js";

function prove(name, data, options, target, more = {}) {
  return {
    name: `Exact ${name}`,
    data,
    ours(ep, input) {
      const result = ep.select(input, { search: "branch-and-bound", ...options });
      if (!result.optimal) throw new Error("not proven");
      return result;
    },
    ...(target && { peer: leaps, target }),
    ...more,
  };
}

// gas-drift's first column is the batch.
const gas = (features) => () => table("gas-drift", { columns: [1, features + 1] });
const agree = ({ features }, answer) => String(features) === String(answer);

export default [
  prove("J2, 10 of sonar's first 50", () => table("sonar", { columns: 50 }), { count: 10 }, 1000, { agree }),
  prove("J2, 10 of sonar's 60", () => table("sonar"), { count: 10 }, 100),
  prove("J2, 20 of sonar's 60", () => table("sonar"), { count: 20 }, 100),
  prove("J2, 10 of satimage's 36", () => table("satimage"), { count: 10 }, 2000),
  prove("J2, 10 of madelon's first 100", () => table("madelon", { columns: 100 }), { count: 10 }, 20),
  prove("J2, 10 of gas-drift's first 64", gas(64), { count: 10 }, 20),
  prove("Bhattacharyya, 15 of wdbc's 30", () => table("wdbc"), { criterion: "bhattacharyya", count: 15 }, 200),
  prove("J2, 10 of gas-drift's first 100", gas(100), { count: 10 }, 1),
  prove("J2, 10 of madelon's first 200", () => table("madelon", { columns: 200 }), { count: 10 }),
  prove("J2, 10 of digits' 64", () => table("digits"), { count: 10 }),
  prove("J2, 3 of colon's 2000", () => table("colon"), { count: 3 }),
  prove("J2, 10 of 60 simulated, 4 classes", () => simulated({ rows: 1000, columns: 60, classes: 4 }), { count: 10 }),
];
