export type ErrorCode =
  | "invalid-data"
  | "invalid-option"
  | "missing-value"
  | "not-monotone"
  | "too-large"
  | "unreadable-file"
  | "unsupported-format"
  | "unsupported-model";

export type NoticeValues = Record<string, string | number>;

/** A warning, or what an error says. */
export interface Notice {
  /** A stable name for the cause, such as `"missing-value"`. */
  reason: string;
  /** In English. */
  message: string;
  /** The row, column or option that the message names, for wording it in another language. */
  values: NoticeValues;
}

/** Fills the `{placeholders}` of a pattern. */
export function fill(pattern: string, values: NoticeValues): string {
  return pattern.replace(/\{(\w+)\}/g, (placeholder, key: string) => String(values[key] ?? placeholder));
}

export function notice(reason: string, pattern: string, values: NoticeValues = {}): Notice {
  return { reason, message: fill(pattern, values), values };
}

/** Every error that Eigenpick throws. */
export class EigenpickError extends Error implements Notice {
  // Node prints the class's own name, which a minifier would shorten.
  static override readonly name = "EigenpickError";
  override readonly name = "EigenpickError";
  readonly code: ErrorCode;
  readonly reason: string;
  readonly values: NoticeValues;

  constructor(code: ErrorCode, { reason, message, values }: Notice) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.values = values;
  }
}

export function fail(code: ErrorCode, reason: string, pattern: string, values?: NoticeValues): never {
  throw new EigenpickError(code, notice(reason, pattern, values));
}

/** A value as an error message quotes it. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) || ArrayBuffer.isView(value) ? "[…]" : "{…}";
}

export function failType(code: ErrorCode, name: string, expected: string, value: unknown): never {
  fail(code, "wrong-type", '"{name}" must be {expected}, not {value}.', { name, expected, value: describe(value) });
}
