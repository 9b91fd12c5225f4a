import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" }, "reuse-peers": { type: "boolean" } },
});

export const settings = {
  filter: new RegExp(positionals.join("|"), "i"),
  data: values.data,
  reusePeers: values["reuse-peers"],
};

/** Skips a row whose table or peer cannot be had here. */
export class Unavailable extends Error {}
