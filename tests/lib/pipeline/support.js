import { load } from "../../../web/lib/index.ts";
import { uniforms } from "../../support/random.js";

export const ep = await load();

/** The reason of the error that a call throws, with its values. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    return { reason: error.reason, ...error.values };
  }
}

export const reasons = ({ warnings }) => warnings.map(({ reason }) => reason);

/** Uniform noise, with two alternating classes. */
export function noise(rows, columns, seed = 1) {
  const next = uniforms(seed);
  const x = Array.from({ length: rows }, () => Array.from({ length: columns }, next));
  return { x, labels: x.map((_, i) => (i % 2 ? "b" : "a")) };
}

/** The rows whose index passes a test. */
export function rowsOf(data, keeps) {
  const parts = ["x", "labels", "target", "groups"].filter((part) => data[part]);
  return { ...data, ...Object.fromEntries(parts.map((part) => [part, data[part].filter((_, i) => keeps(i))])) };
}
