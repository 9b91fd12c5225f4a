import { createHash } from "node:crypto";

/**
 * One SHA-256 for a list of texts and bytes.
 * @param {(string | Uint8Array)[]} parts
 */
export function digest(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex");
}
