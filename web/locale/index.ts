export * from "./language.ts";
export * from "./notices.ts";
export * from "./numbers.ts";
