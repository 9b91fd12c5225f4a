// Finds a stream in Microsoft's compound file ([MS-CFB]). A chain of sectors that loops or leaves the file is refused.
import { joinBytes, viewOf } from "../bytes.ts";

const END_OF_CHAIN = 0xfffffffe;
const [ENTRY_SIZE, MINI_SECTOR_SIZE, MINI_STREAM_CUTOFF] = [128, 64, 4096];

const wordsOf = (bytes: Uint8Array): number[] => {
  const view = viewOf(bytes);
  return Array.from({ length: bytes.length >> 2 }, (_, i) => view.getUint32(4 * i, true));
};

function cut(bytes: Uint8Array, size: number): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
}

function pick(sectors: Uint8Array[], id: number): Uint8Array {
  if (id >= sectors.length) throw new Error("a sector is missing");
  return sectors[id];
}

function follow(sectors: Uint8Array[], next: (id: number) => number, first: number, most = Infinity): Uint8Array[] {
  const chain: Uint8Array[] = [];
  for (let id = first; id < END_OF_CHAIN && chain.length < most; id = next(id)) {
    if (chain.push(pick(sectors, id)) > sectors.length) throw new Error("its sectors form a loop");
  }
  return chain;
}

/** Gives the stream that has a name, in lower case. */
export function openCompoundFile(bytes: Uint8Array): (name: string) => Uint8Array | undefined {
  if (bytes.length < 512 || (bytes[30] !== 9 && bytes[30] !== 12)) throw new Error("its header is incomplete");
  const sectorSize = 1 << bytes[30];
  const [fatCount, firstDirectory, , , firstMiniFat, , firstDifat, difatCount, ...fatIds] = wordsOf(
    bytes.subarray(44, 512),
  );
  const sectors = cut(bytes.subarray(sectorSize), sectorSize);
  const difat = follow(sectors, (id) => wordsOf(sectors[id]).at(-1) ?? END_OF_CHAIN, firstDifat, difatCount);
  const fat = [...fatIds, ...difat.flatMap((sector) => wordsOf(sector).slice(0, -1))]
    .slice(0, Math.min(fatCount, sectors.length))
    .flatMap((id) => wordsOf(pick(sectors, id)));
  const chain = (first: number, most?: number) => follow(sectors, (id) => fat[id], first, most);

  const entries = cut(joinBytes(chain(firstDirectory)), ENTRY_SIZE).map((entry) => {
    const [first, size] = wordsOf(entry.subarray(116));
    return { name: new TextDecoder("utf-16le").decode(entry.subarray(0, 64)).split("\0")[0], first, size };
  });
  if (entries.length === 0) throw new Error("its directory is missing");
  return (wanted) => {
    const entry = entries.find(({ name }) => name.toLowerCase() === wanted);
    if (!entry) return undefined;
    const { first, size } = entry;
    if (size >= MINI_STREAM_CUTOFF) return joinBytes(chain(first, Math.ceil(size / sectorSize)));
    const miniFat = chain(firstMiniFat).flatMap(wordsOf);
    const miniSectors = chain(entries[0].first).flatMap((sector) => cut(sector, MINI_SECTOR_SIZE));
    return joinBytes(follow(miniSectors, (id) => miniFat[id], first, Math.ceil(size / MINI_SECTOR_SIZE)));
  };
}
