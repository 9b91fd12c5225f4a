// Brings older analysis files to the current version.
import * as v from "valibot";

/** An analysis file's first line, parsed, and the bytes after it. */
export interface Content {
  head: unknown;
  bytes: Blob;
}

const encodedFiles = v.array(v.object({ name: v.string(), base64: v.string() }));
const version1 = v.object({ settings: v.looseObject({}), files: encodedFiles, tuning: v.optional(encodedFiles) });

function decode({ name, base64 }: v.InferOutput<typeof encodedFiles>[number]) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return { name, size: bytes.length, bytes };
}

/** Version 1 is JSON alone, with its files in base64. It holds the user's choices, and none of the reader's guesses. */
export function fromVersion1(content: unknown): Content {
  v.assert(version1, content);
  const [files, tuning] = [content.files, content.tuning ?? []].map((list) => list.map(decode));
  const attached = tuning.length > 0 ? [{ purpose: "tuning", files: tuning, read: {}, roles: {} }] : [];
  // Several files were always recordings, and their user had no choice to make.
  const settings = { ...content.settings, ...(files.length > 1 && { kind: "recordings" }) };
  return {
    head: { settings, files, attached, searches: [] },
    bytes: new Blob([...files, ...tuning].map(({ bytes }) => bytes)),
  };
}
