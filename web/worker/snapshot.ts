// Captures a call's arguments as they are now, since the call may wait in a queue while its caller changes them.
//
// A large table is captured once. Later calls compare it with that copy, which costs one read and no memory, and an
// unchanged table keeps its id, so a worker that holds it is not sent it again. Immutable tables need neither step.
import { fail } from "../lib/errors.ts";
import { copyMatrix, matrixShape } from "../lib/matrix.ts";
import { isList } from "../lib/shapes.ts";
import type { TableSlot } from "./protocol.ts";

/** Smaller tables cost less to send than to keep track of. */
const LARGE_CELLS = 1 << 15;

/** A list this long holds labels or names, and neither tables nor functions. */
const LONG_LIST = 1000;

type Holder = Record<string, unknown>;
type Table = { id: number; cells: Float64Array };

export interface Snapshot {
  parameters: unknown[];
  tables: Required<TableSlot>[];
}

const captured = new WeakMap<object, Table>();
let lastId = 0;

/** Compares bits, so that NaN equals itself. */
function areEqual(a: Float64Array, b: Float64Array): boolean {
  if (a.length !== b.length) return false;
  const left = new Int32Array(a.buffer, a.byteOffset, 2 * a.length);
  const right = new Int32Array(b.buffer, b.byteOffset, 2 * b.length);
  for (let i = 0; i < left.length; i += 2) if ((left[i] ^ right[i]) | (left[i + 1] ^ right[i + 1])) return false;
  return true;
}

function capture(source: object, cells: Float64Array, immutable: boolean): Table {
  const known = captured.get(source);
  if (known && (known.cells === source ? immutable : areEqual(known.cells, cells))) return known;
  const table = { id: ++lastId, cells: cells === source && !immutable ? cells.slice() : cells };
  captured.set(source, table);
  return table;
}

const isLargeRows = (value: unknown): value is unknown[] =>
  Array.isArray(value) && isList(value[0]) && value.length * value[0].length >= LARGE_CELLS;

export function snapshot(parameters: unknown[], immutable: boolean): Snapshot {
  const tables: Snapshot["tables"] = [];
  const copies = new Map<object, unknown>();

  function packRows(rows: unknown[]): Holder {
    const shape = matrixShape(rows, "x", "invalid-data");
    const cells = new Float64Array(shape.rows * shape.columns);
    copyMatrix(rows, cells, "x", "invalid-data");
    tables.push({ holder: shape, key: "data", ...capture(rows, cells, false) });
    return shape;
  }

  function copy(value: unknown, name: string): unknown {
    if (typeof value === "function") {
      const pattern = '"{name}" is a function, which cannot run in a worker. Use the engine that load() returns.';
      fail("invalid-option", "function-in-worker", pattern, { name });
    }
    if (typeof value !== "object" || value === null) return value;
    if (name === "x" && isLargeRows(value)) return packRows(value);
    if (immutable && isList(value) && value.length >= LONG_LIST) return value;
    if (!Array.isArray(value) && isList(value)) return Uint8Array.prototype.slice.call(value);
    if (copies.has(value)) return copies.get(value);
    if (Array.isArray(value)) {
      const list = new Array<unknown>(value.length);
      copies.set(value, list);
      for (let i = 0; i < value.length; i++) list[i] = copy(value[i], "item");
      return list;
    }
    const holder: Holder = {};
    copies.set(value, holder);
    for (const [key, item] of Object.entries(value)) {
      if (item instanceof Float64Array && item.length >= LARGE_CELLS) {
        tables.push({ holder, key, ...capture(item, item, immutable) });
      } else {
        holder[key] = copy(item, key);
      }
    }
    return holder;
  }

  return { parameters: parameters.map((parameter) => copy(parameter, "x")), tables };
}
