// A simulated table with categories, empty cells and a second column that could be the label.
import { uniforms } from "./random.js";

const next = uniforms(2024);
const around = (mean, spread) => Math.round(mean + spread * (next() + next() - 1)) + 0.5;

export const birds = Array.from({ length: 90 }, (_, row) => {
  const kind = Math.floor(row / 30);
  return {
    species: ["auk", "gull", "tern"][kind],
    island: next() < 0.5 ? "North" : "South",
    bill: around(40 + 4 * kind, 8),
    wing: around(190 - 9 * kind, 25),
    mass: around(900 + 60 * (kind % 2), 200),
    sex: row % 13 === 5 ? "" : next() < 0.5 ? "female" : "male",
  };
});

export const birdsCsv = () => [Object.keys(birds[0]), ...birds.map(Object.values)].join("\n");
