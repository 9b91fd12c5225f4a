import { sourcePlugins } from "../../scripts/support/vite.js";

export default { base: "./", plugins: sourcePlugins(), build: { emptyOutDir: true, reportCompressedSize: false } };
