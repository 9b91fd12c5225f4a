import { mathml } from "./mathml.js";
import { oldestBrowsers } from "./old-browsers.js";

/**
 * The plugins that every build of web/ needs: the library's, the app's and the tests'.
 * @returns {import("vite").PluginOption[]}
 */
export const sourcePlugins = () => [mathml(), oldestBrowsers()];
