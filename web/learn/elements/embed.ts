// The elements as a classic script. Unlike a module or a fetch, that loads from another origin, or from disk, without
// CORS headers. So each sample is a script too, which leaves its text on its own tag.
import { EigenpickError, notice } from "../../lib/errors.ts";
import { defineElements } from "./define.ts";

const ownTag = document.currentScript as HTMLScriptElement | null;

function loadScript(name: string): Promise<string> {
  const url = new URL(`${name}.js`, ownTag?.src || document.baseURI).href;
  const script: HTMLScriptElement & { csv?: string } = document.createElement("script");
  Object.assign(script, { src: url, nonce: ownTag?.nonce ?? "" });
  document.head.append(script);
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.csv) return resolve(script.csv);
      loading.delete(name);
      reject(
        new EigenpickError(
          "unreadable-file",
          notice("sample-not-loaded", '"{url}" could not be loaded. Keep the samples in the folder of eigenpick.js.', {
            url,
          }),
        ),
      );
    };
  });
}

const loading = new Map<string, Promise<string>>();

defineElements((name) => {
  const text = loading.get(name) ?? loadScript(name);
  loading.set(name, text);
  return text;
});
