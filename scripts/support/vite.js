import { mathml } from "./mathml.js";

/**
 * The plugins that every build of web/ needs: the library's, the app's and the tests'.
 * @returns {import("vite").PluginOption[]}
 */
export const sourcePlugins = () => [mathml()];
