// Firefox's detector of encodings. Its package's own loader needs a bundler that links WebAssembly modules, and a file
// to fetch, which the one-file workbench cannot have; so the module is inlined and called here.
import dataUrl from "chardetng-wasm/dist/chardetng_wasm_bg.wasm?url&inline";

type Exports = typeof import("chardetng-wasm/dist/chardetng_wasm_bg.wasm.d.ts");

let compiled: Promise<WebAssembly.Module> | undefined;

function compile(): Promise<WebAssembly.Module> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
  return WebAssembly.compile(new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i)));
}

/** Gives the likeliest encoding of the bytes for a reader in the region of a top-level domain; "com" is no region. */
export async function detect(bytes: Uint8Array): Promise<(domain: string) => string> {
  compiled ??= compile();
  // An instance serves one file, so nothing has to be freed, and no freed detector can make it throw.
  const imports = { "./chardetng_wasm_bg.js": { __wbindgen_throw() {} } };
  const wasm = (await WebAssembly.instantiate(await compiled, imports)).exports as unknown as Exports;
  const pass = (value: Uint8Array): [address: number, length: number] => {
    const address = wasm.__wbindgen_malloc(value.length);
    new Uint8Array(wasm.memory.buffer).set(value, address);
    return [address, value.length];
  };
  const [isLast, allowsUtf8] = [0, 1];
  const detector = wasm.encodingdetector_new();
  wasm.encodingdetector_feed(detector, ...pass(bytes), isLast);
  const result = wasm.__wbindgen_add_to_stack_pointer(-16);
  return (domain) => {
    wasm.encodingdetector_guess(result, detector, ...pass(new TextEncoder().encode(domain)), allowsUtf8);
    const [address, length] = new Uint32Array(wasm.memory.buffer, result, 2);
    return new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, address, length));
  };
}
