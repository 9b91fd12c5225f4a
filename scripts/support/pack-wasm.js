// Emscripten embeds the binary as base64, which gzips badly. Gzipping it first makes the download a quarter smaller,
// and the file itself less than half the size.
import { execFileSync } from "node:child_process";
import { pinned, program } from "./toolchain.js";

/**
 * libdeflate's highest level is 4% smaller than zlib's.
 * @param {Buffer} input
 */
const gzip = (input) =>
  execFileSync(program("libdeflate-gzip", pinned.deflate), ["-12", "-c"], { input, maxBuffer: Infinity });

/**
 * Runs inside the engine. It avoids `Response`, which is slow to load in Node.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {number} length
 */
async function unpackWasm(packed, length) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  writer.write(packed);
  writer.close();
  const reader = readable.getReader();
  const binary = new Uint8Array(length);
  for (let at = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    binary.set(part.value, at);
    at += part.value.length;
  }
  return binary;
}

const embedded = /(?<=base64Decode\(["'])AGFzbQ[^"']+/;
const fetched = /(?<=wasmBinaryFile ?\?\?= ?)findWasmBinary\(\)/;

/**
 * Emscripten's single-file output with its binary compressed. Other versions' output is left as it is.
 * @param {string} code
 */
export function packWasm(code) {
  const base64 = code.match(embedded)?.[0];
  if (!base64 || !fetched.test(code)) return code;
  const binary = Buffer.from(base64, "base64");
  const packed = code
    .replace(embedded, gzip(binary).toString("base64"))
    .replace(fetched, `await unpackWasm($&, ${binary.length})`);
  return `${packed}${unpackWasm}\n`;
}
