// What the binary formats share.
import { limits, requireUnpackedSize } from "../limits.ts";

/** A browser inflates all that it is given at once, and deflate can grow a thousandfold. */
const SLICE_LENGTH = 1 << 15;

/** Verifies the checksum, and stops as soon as the result, with what the file has already `spent`, passes the limit. */
export async function inflate(bytes: Uint8Array, format: "gzip" | "deflate", spent = 0): Promise<Uint8Array> {
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      if (at < bytes.length) stream.enqueue(new Uint8Array(bytes.subarray(at, at + SLICE_LENGTH)));
      else stream.close();
      at += SLICE_LENGTH;
    },
  });
  const parts: Uint8Array[] = [];
  let size = 0;
  const write = (part: Uint8Array) => {
    size += part.length;
    requireUnpackedSize(spent + size, limits.fileBytes);
    parts.push(part);
  };
  await slices.pipeThrough(new DecompressionStream(format)).pipeTo(new WritableStream({ write }));
  return joinBytes(parts);
}

export function joinBytes(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);
