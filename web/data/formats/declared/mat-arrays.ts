// The arrays of a MAT-file of level 5, as MathWorks' "MAT-File Format" lays them out.
import { inflate, viewOf } from "../bytes.ts";

export interface NumberArray {
  rows: number;
  columns: number;
  /** Visits the stored entries. Those of a sparse matrix that it passes over are 0. */
  forEach(visit: (row: number, column: number, value: number) => void): void;
}

export interface Variable {
  /** A structure's field goes by its path, as in MATLAB: data.X. */
  name: string;
  numbers?: NumberArray;
  /** The rows of a character array, or the entries of a cell vector. With neither, it is of no use to a table. */
  texts?: string[];
}

interface Element {
  type: number;
  data: DataView;
}

const [MATRIX, COMPRESSED, UTF8] = [14, 15, 16];
const [CELL, STRUCTURE, CHARACTERS, SPARSE, DOUBLE, UINT64, OPAQUE] = [1, 2, 4, 5, 6, 15, 17];
const COMPLEX = 0x800;

type Getter = `get${"Int" | "Uint"}${8 | 16 | 32}` | `getFloat${32 | 64}` | `getBig${"Int" | "Uint"}64`;

/** By data type. MATLAB stores numbers in the smallest type that holds them, whatever their class. */
const storage: Record<number, [size: number, getter: Getter] | undefined> = {
  1: [1, "getInt8"],
  2: [1, "getUint8"],
  3: [2, "getInt16"],
  4: [2, "getUint16"],
  5: [4, "getInt32"],
  6: [4, "getUint32"],
  7: [4, "getFloat32"],
  9: [8, "getFloat64"],
  12: [8, "getBigInt64"],
  13: [8, "getBigUint64"],
  16: [1, "getUint8"],
  17: [2, "getUint16"],
  18: [4, "getUint32"],
};

const bytesOf = ({ buffer, byteOffset, byteLength }: DataView) => new Uint8Array(buffer, byteOffset, byteLength);
const textOf = ({ data }: Element): string => new TextDecoder().decode(bytesOf(data));

function check(holds: unknown, what: string): asserts holds {
  if (!holds) throw new Error(what);
}

class Parser {
  private readonly isLittleEndian: boolean;

  constructor(isLittleEndian: boolean) {
    this.isLittleEndian = isLittleEndian;
  }

  elements(view: DataView): Element[] {
    const elements: Element[] = [];
    for (let at = 0; at < view.byteLength; ) {
      // An element of up to four bytes has its length in the upper half of its type.
      const tag = view.getUint32(at, this.isLittleEndian);
      const isSmall = tag > 0xffff;
      const [type, start] = [tag & 0xffff, at + (isSmall ? 4 : 8)];
      const length = isSmall ? tag >>> 16 : view.getUint32(at + 4, this.isLittleEndian);
      check(type > 0 && start + length <= view.byteLength, "an array ends early");
      elements.push({ type, data: new DataView(view.buffer, view.byteOffset + start, length) });
      at = isSmall ? at + 8 : start + (type === COMPRESSED ? length : 8 * Math.ceil(length / 8));
    }
    return elements;
  }

  private numbers(element?: Element): { length: number; at(index: number): number } {
    const stored = element && storage[element.type];
    check(stored, "an array lacks its numbers");
    const [[size, getter], { data }] = [stored, element];
    return { length: data.byteLength / size, at: (index) => Number(data[getter](index * size, this.isLittleEndian)) };
  }

  private dense(rows: number, columns: number, [real]: Element[]): NumberArray {
    const { length, at } = this.numbers(real);
    check(length === rows * columns, "an array's size is wrong");
    return {
      rows,
      columns,
      forEach(visit) {
        for (let j = 0; j < columns; j++) for (let i = 0; i < rows; i++) visit(i, j, at(j * rows + i));
      },
    };
  }

  /** Compressed columns: each entry's row, each column's first entry, and the values. */
  private sparse(rows: number, columns: number, parts: Element[]): NumberArray {
    const [rowOf, starts] = [this.numbers(parts[0]), this.numbers(parts[1])];
    const count = starts.at(columns);
    // MATLAB marks a logical matrix's bytes as doubles.
    const values = this.numbers(parts[2]?.data.byteLength === count ? { ...parts[2], type: 2 } : parts[2]);
    check(count <= Math.min(rowOf.length, values.length), "a sparse array's size is wrong");
    return {
      rows,
      columns,
      forEach(visit) {
        for (let j = 0; j < columns; j++) {
          check(starts.at(j) <= starts.at(j + 1), "a sparse array is out of order");
          for (let k = starts.at(j); k < starts.at(j + 1); k++) {
            check(rowOf.at(k) >= 0 && rowOf.at(k) < rows, "a sparse array's row is wrong");
            visit(rowOf.at(k), j, values.at(k));
          }
        }
      },
    };
  }

  private lines(rows: number, [element]: Element[]): string[] {
    const { length, at } = this.numbers(element);
    const characters =
      element.type === UTF8 ? [...textOf(element)] : Array.from({ length }, (_, k) => String.fromCodePoint(at(k)));
    const lines = new Array<string>(Math.min(rows, characters.length)).fill("");
    for (const [k, character] of characters.entries()) lines[k % rows] += character;
    return lines;
  }

  /** A cell's text or single number. */
  private entry(element: Element): string | undefined {
    const [{ texts, numbers } = { texts: [] }, ...more] = this.variables(element, "cell");
    if (more.length > 0) return undefined;
    if (texts) return texts.length > 1 ? undefined : (texts[0] ?? "");
    let text: string | undefined;
    if (numbers?.rows === 1 && numbers.columns === 1) {
      numbers.forEach((_, __, value) => {
        text = Number.isNaN(value) ? "" : String(value);
      });
    }
    return text;
  }

  private fields(name: string, [width, names, ...members]: Element[]): Variable[] {
    const size = this.numbers(width).at(0);
    return members.flatMap((member, k) => {
      const [field] = new TextDecoder().decode(bytesOf(names.data).subarray(k * size, (k + 1) * size)).split("\0");
      return this.variables(member, `${name}.${field}`);
    });
  }

  /** Nothing for an empty array, and a variable for each field of a single structure. */
  variables({ type, data }: Element, path?: string): Variable[] {
    check(type === MATRIX, "an element is not an array");
    if (data.byteLength === 0) return [];
    const [head, shape, label, ...parts] = this.elements(data);
    const flags = this.numbers(head).at(0);
    const kind = flags & 0xff;
    // Tables, strings and categoricals: objects with no shape, whose layout is not published.
    if (kind === OPAQUE) return [{ name: path ?? textOf(shape) }];
    check(label, "an array lacks its name");
    const name = path ?? textOf(label);
    const sizes = this.numbers(shape);
    const [rows, columns, ...depths] = Array.from({ length: sizes.length }, (_, k) => sizes.at(k));
    check(rows >= 0 && columns >= 0, "an array's size is wrong");
    if (name === "" || rows * columns === 0) return [];
    if (depths.some((depth) => depth !== 1) || flags & COMPLEX) return [{ name }];
    if (kind >= DOUBLE && kind <= UINT64) return [{ name, numbers: this.dense(rows, columns, parts) }];
    if (kind === SPARSE) return [{ name, numbers: this.sparse(rows, columns, parts) }];
    if (kind === CHARACTERS) return [{ name, texts: this.lines(rows, parts) }];
    if (kind === STRUCTURE && rows * columns === 1) return this.fields(name, parts);
    if (kind !== CELL || Math.min(rows, columns) > 1) return [{ name }];
    const texts = parts.map((part) => this.entry(part));
    return [texts.includes(undefined) ? { name } : { name, texts: texts as string[] }];
  }
}

const HEADER_LENGTH = 128;

export async function readVariables(bytes: Uint8Array): Promise<Variable[]> {
  const order = String.fromCharCode(...bytes.subarray(HEADER_LENGTH - 2, HEADER_LENGTH));
  check(order === "IM" || order === "MI", "its header is incomplete");
  const parser = new Parser(order === "IM");
  const variables: Variable[][] = [];
  let spent = 0;
  for (const element of parser.elements(viewOf(bytes.subarray(HEADER_LENGTH)))) {
    const inflated = element.type === COMPRESSED && (await inflate(bytesOf(element.data), "deflate", spent));
    if (inflated) spent += inflated.length;
    variables.push(parser.variables(inflated ? parser.elements(viewOf(inflated))[0] : element));
  }
  return variables.flat();
}
