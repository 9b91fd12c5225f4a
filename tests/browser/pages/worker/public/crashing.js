// Stands in for the engine's worker: echoes a call's first argument, and dies when that is "die".
addEventListener("message", ({ data }) => {
  const [value] = data.parameters;
  if (value === "die") throw new RangeError("Out of memory");
  postMessage({ type: "result", value });
});
postMessage({ type: "ready", calls: ["pca"], methods: {} });
