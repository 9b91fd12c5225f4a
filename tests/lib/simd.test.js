import { expect, test, vi } from "vitest";
import createEngine from "../../engine/eigenpick.js";

const instantiate = vi.spyOn(WebAssembly, "instantiate");
const engine = await createEngine({ host: {} });
const binary = Buffer.from(instantiate.mock.calls[0][0]);

test("Eigen was compiled with packets of two doubles", () => {
  expect(engine.vectorization()).toEqual({ instructions: expect.stringContaining("SSE4.2"), doublesPerPacket: 2 });
});

test("the binary multiplies and adds in f64x2 instructions", () => {
  // f64x2.mul followed at once by f64x2.add is the step of Eigen's matrix product. Six bytes do not match by chance.
  const steps = binary.toString("latin1").split("\xfd\xf2\x01\xfd\xf0\x01").length - 1;
  expect(steps).toBeGreaterThan(50);
});
