// The direction of imports in web/, types included, for dependency-cruiser. The lint stage runs it.

/** From the bottom up. A folder may import from the rows above its own, and from no other folder. */
const layers = [["lib"], ["data", "worker", "locale"], ["charts", "samples"], ["ui"], ["app", "learn"]];

const direction = layers.flatMap((layer, level) =>
  layer.map((folder) => ({
    name: "direction",
    from: { path: `^web/${folder}/` },
    to: { path: "^web/", pathNot: `^web/(${[folder, ...layers.slice(0, level).flat()].join("|")})/` },
  })),
);

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...direction,
    { name: "folder-without-layer", from: { path: "^web/", pathNot: `^web/(${layers.flat().join("|")})/` }, to: {} },
    { name: "circle-of-folders", scope: /** @type {const} */ ("folder"), from: {}, to: { circular: true } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: { includeOnly: "^web/", tsPreCompilationDeps: true, skipAnalysisNotInRules: true },
};
