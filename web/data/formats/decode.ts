import { fail } from "../../lib/errors.ts";
import { countLines, PIECE_LENGTH, type Pieces } from "./rows.ts";

/** Among all encodings, a few words between numbers are too little to go by. */
const detectEncodings = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "windows-1252"];

/** The encoding, by the label that `TextDecoder` knows it by. */
export async function nameEncoding(bytes: Uint8Array): Promise<string> {
  const { detect } = await import("jschardet");
  const name = detect(bytes, { detectEncodings }).encoding?.toLowerCase();
  if (!name) {
    fail(
      "unsupported-format",
      "binary-file",
      'The file holds binary data or control characters. Export it as CSV or .xlsx; if it is text, set "encoding".',
    );
  }
  if (name === "utf-16") return bytes[0] === 0xfe ? "utf-16be" : "utf-16le";
  return name === "ascii" || name === "utf-8-sig" ? "utf-8" : name.replace(/-(le|be)$/, "$1");
}

function createDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    fail("invalid-option", "unknown-encoding", 'There is no encoding "{encoding}". Try "utf-8", "gb18030" or "big5".', {
      encoding,
    });
  }
}

export function decodePieces(bytes: Uint8Array, encoding: string): Pieces {
  return function* () {
    const decoder = createDecoder(encoding);
    let at = 0;
    try {
      for (; at < bytes.length; at += PIECE_LENGTH) {
        yield decoder.decode(bytes.subarray(at, at + PIECE_LENGTH), { stream: true });
      }
      yield decoder.decode();
    } catch {
      const text = new TextDecoder(encoding).decode(bytes.subarray(0, at + PIECE_LENGTH));
      fail(
        "unreadable-file",
        "wrong-encoding",
        'Line {line} is not {encoding} text. Set "encoding", or save the file as UTF-8.',
        { encoding, line: 1 + countLines(text.slice(0, text.indexOf("\ufffd"))) },
      );
    }
  };
}
