import { expect, test } from "vitest";
import { built, output } from "../support/built.js";

await built("lib");

test("in Node the worker answers, survives an abort, and lets the process end without close()", async () => {
  const script = `
    import { EigenpickError } from "eigenpick";
    import { connect } from "eigenpick/worker";
    const ep = await connect({ workers: 2 });
    const x = [[2, 0], [0, 1], [-2, 2]];
    const controller = new AbortController();
    const stopped = ep.pca(x, { signal: controller.signal }).catch((error) => error.name);
    controller.abort();
    const refused = ep.pca([[1]]).catch((error) => error instanceof EigenpickError && error.reason);
    const missing = connect({ workerUrl: "./missing.js" }).catch((error) => error.reason);
    const { eigenvalues } = await ep.pca(x, { components: 1 });
    console.log(await stopped, await refused, await missing, eigenvalues[0].toFixed(9));`;
  const printed = await output(process.execPath, ["--input-type=module", "-e", script]);
  expect(printed.trim()).toBe("AbortError too-few-rows worker-not-started 5.000000000");
});
