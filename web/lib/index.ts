export { EigenpickError, type ErrorCode, type Notice } from "./errors.ts";
export { load } from "./load.ts";
export { toRows } from "./matrix.ts";
export type * from "./types/data.ts";
export type * from "./types/engine.ts";
export type * from "./types/select.ts";
export type * from "./types/signal.ts";
export type * from "./types/transform.ts";
export type * from "./types/wrapper.ts";
