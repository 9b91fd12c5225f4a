import { fail } from "../../lib/errors.ts";
import { countLines, PIECE_LENGTH, type Pieces } from "./rows.ts";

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
