// The records of an Excel 97–2003 workbook, and the strings and short numbers in them ([MS-XLS]).
import { viewOf } from "../bytes.ts";

export const BOF = 0x809;
const [EOF, CONTINUE] = [0xa, 0x3c];

/** Reads a record's fields in order. A long record runs on in further parts. */
export class BiffRecord {
  readonly type: number;
  private readonly view: DataView;
  private at: number;
  private end: number;

  constructor(view: DataView, offset: number) {
    this.view = view;
    this.type = view.getUint16(offset, true);
    this.at = offset + 4;
    this.end = this.at + view.getUint16(offset + 2, true);
  }

  /** The bytes left in this part. */
  get left(): number {
    return this.end - this.at;
  }

  /** Whether there is more, in this part or the next. */
  get hasMore(): boolean {
    return this.left > 0 || this.view.getUint16(this.end, true) === CONTINUE;
  }

  private nextPart(): void {
    if (!this.hasMore) throw new Error("a record ends early");
    this.at = this.end + 4;
    this.end = this.at + this.view.getUint16(this.end + 2, true);
  }

  /** Where the next field starts. No field is cut between parts. */
  private take(size: number): number {
    if (this.left === 0) this.nextPart();
    if (size > this.left) throw new Error("a record ends early");
    this.at += size;
    return this.at - size;
  }

  byte(): number {
    return this.view.getUint8(this.take(1));
  }

  word(): number {
    return this.view.getUint16(this.take(2), true);
  }

  long(): number {
    return this.view.getUint32(this.take(4), true);
  }

  double(): number {
    return this.view.getFloat64(this.take(8), true);
  }

  /** The word that lies some bytes ahead. */
  peek(distance: number): number {
    return this.view.getUint16(this.at + distance, true);
  }

  /** Thirty bits of a whole number or of a double's upper end, and a flag that divides by 100. */
  shortNumber(): number {
    const bits = this.long();
    scratch.setUint32(0, bits & ~3);
    const value = bits & 2 ? bits >> 2 : scratch.getFloat64(0);
    return bits & 1 ? value / 100 : value;
  }

  /** Characters take one byte or two, and each part says which anew. Fonts and phonetic guides follow them. */
  text(length = this.word()): string {
    const flags = this.byte();
    let trailer = (flags & 8 ? 4 * this.word() : 0) + (flags & 4 ? this.long() : 0);
    let [text, isWide] = ["", flags & 1];
    while (text.length < length) {
      if (this.left === 0) isWide = this.byte() & 1;
      if (this.left > 0) text += String.fromCharCode(isWide ? this.word() : this.byte());
    }
    for (; trailer > 0; trailer--) this.byte();
    return text;
  }
}

const scratch = new DataView(new ArrayBuffer(8));

/** The records from a BOF to its EOF, without those of the charts within. */
export function* records(stream: Uint8Array, start: number): Generator<BiffRecord> {
  const view = viewOf(stream);
  let [at, depth] = [start, 0];
  do {
    if (at + 4 > stream.length) throw new Error("a sheet ends early");
    const record = new BiffRecord(view, at);
    at += 4 + record.left;
    if (record.type === BOF) depth++;
    else if (record.type === EOF) depth--;
    else if (depth === 0) throw new Error("a sheet is misplaced");
    if (depth === 1) yield record;
  } while (depth > 0);
}
