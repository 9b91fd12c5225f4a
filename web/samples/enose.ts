// A simulated electronic nose: eight metal-oxide sensors that sniff four vapours.
import { normals } from "./normals.ts";

export interface SimulationOptions {
  /** Default: 1. */
  seed?: number;
  /** The recordings of each vapour. Default: 8. */
  perClass?: number;
}

/**
 * How far each sensor's signal rises in a vapour, as a share of its baseline. S1 and S2 tell the alcohols from the
 * rest, S3 and S4 part the alcohols, S5 parts the other two, S6 and S7 answer all alike, and S8 answers none.
 */
const sensitivities: Record<string, number[]> = {
  ethanol: [1.5, 1.3, 1.1, 0.5, 0.6, 0.9, 0.5, 0],
  methanol: [1.45, 1.25, 0.75, 0.7, 0.6, 0.9, 0.5, 0],
  acetone: [0.8, 0.7, 0.9, 0.6, 0.85, 0.9, 0.5, 0],
  ammonia: [0.75, 0.7, 0.9, 0.6, 0.5, 0.9, 0.5, 0],
};
const baselines = [0.6, 0.9, 1.2, 0.8, 1.5, 0.7, 1.1, 1.0];
/** In seconds. Recovery is slower by half. */
const riseTimes = [5, 7, 9, 6, 11, 8, 13, 10];

/** The vapour flows between these times, in seconds; before and after, clean air does. */
export const exposure = { from: 10, to: 60 };
const STEP = 0.5;

/** The share of its full response that a sensor shows at a time. */
function response(time: number, riseTime: number): number {
  const risen = 1 - Math.exp(-Math.max(0, Math.min(time, exposure.to) - exposure.from) / riseTime);
  return risen * Math.exp(-Math.max(0, time - exposure.to) / (1.5 * riseTime));
}

function record(sensitivity: number[], normal: () => number): string {
  const dose = Math.exp(0.08 * normal());
  // The baselines drift from one recording to the next, which is what a baseline correction removes.
  const sensors = baselines.map((baseline, j) => ({
    baseline: baseline * Math.exp(0.15 * normal()),
    gain: dose * sensitivity[j] * Math.exp(0.06 * normal()),
    riseTime: riseTimes[j] * Math.exp(0.08 * normal()),
  }));
  const points = 238 + Math.round(Math.min(6, Math.abs(3 * normal())));
  const lines = Array.from({ length: points }, (_, i) => {
    const volts = sensors.map(({ baseline, gain, riseTime }) => baseline * (1 + gain * response(i * STEP, riseTime)));
    return [i * STEP, ...volts.map((volt) => (volt + 0.008 * normal()).toFixed(4))].join(",");
  });
  return `${["time", ...sensors.map((_, j) => `S${j + 1}`)].join(",")}\n${lines.join("\n")}\n`;
}

/** CSV files such as "ethanol1.csv" for `readRecordings`, each about two minutes long. */
export function simulateRecordings({
  seed = 1,
  perClass = 8,
}: SimulationOptions = {}): { name: string; source: string }[] {
  const normal = normals(seed);
  return Object.entries(sensitivities).flatMap(([vapour, sensitivity]) =>
    Array.from({ length: perClass }, (_, i) => ({
      name: `${vapour}${i + 1}.csv`,
      source: record(sensitivity, normal),
    })),
  );
}
