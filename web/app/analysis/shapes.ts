// What an analysis file or a link must hold before the workbench shows it. The library checks the options within.
import * as v from "valibot";

const column = v.union([v.string(), v.number()]);
const namePart = v.object({ column: v.optional(column), start: v.optional(v.number()), end: v.optional(v.number()) });
const source = v.nullish(v.union([column, namePart]));
const window = v.object({ from: v.optional(v.number()), to: v.optional(v.number()) });
const row = v.union([v.string(), v.number()]);
const names = v.array(v.string());
const method = v.looseObject({ name: v.string() });
const steps = v.array(method);
const folds = v.union([v.number(), v.literal("leave-one-out")]);
const validation = v.object({
  classifier: method,
  regressor: v.optional(method),
  folds,
  holdOut: v.optional(v.number()),
  test: v.optional(v.literal(true)),
  repeats: v.optional(v.union([v.number(), v.literal("auto")])),
});

const extract = v.looseObject({ sensors: v.optional(names), features: v.optional(names), window: v.optional(window) });

const read = v.object({});
const roles = v.object({ label: source, target: source, group: source, roles: v.optional(v.object({})) });

const recordings = v.object({ label: source, target: source, group: source });
const kind = v.picklist(["table", "recordings"]);

const settings = v.object({
  kind: v.optional(kind),
  read,
  roles,
  recordings,
  extract,
  filter: v.object({
    rows: v.array(row),
    classes: names,
    rules: v.array(v.object({ column: v.string(), without: v.optional(names) })),
  }),
  corrections: v.optional(v.array(v.object({ file: v.string(), row, column: v.string(), text: v.string() }))),
  relabellings: v.optional(v.array(v.object({ row, label: v.string() }))),
  merges: v.optional(v.array(v.object({ name: v.string(), classes: names }))),
  steps,
  validation,
  comparison: v.optional(v.object({ reductions: v.array(steps), predictors: v.array(method) })),
  pins: v.array(v.object({ name: v.optional(v.string()), steps, validation })),
});

const size = v.pipe(v.number(), v.integer(), v.minValue(0));
const files = v.pipe(v.array(v.object({ name: v.string(), size })), v.nonEmpty());

const selection = v.looseObject({ kind: v.literal("select"), features: v.array(v.number()), names });
const search = v.object({ tasks: names, input: v.string(), value: v.object({ step: method, model: selection }) });

const resolved = v.object({
  kind,
  read: v.pipe(v.array(read), v.nonEmpty()),
  roles: v.optional(roles),
  recordings: v.optional(recordings),
  extract: v.optional(extract),
  fingerprint: v.string(),
});

/** The first line of an analysis file. A purpose that this release has no use for is kept all the same. */
export const headShape = v.object({
  settings,
  resolved: v.optional(resolved),
  files,
  attached: v.array(v.object({ purpose: v.string(), files, read, roles })),
  searches: v.array(search),
});

export const linkShape = v.object({
  sample: v.optional(v.string()),
  csv: v.optional(v.string()),
  name: v.optional(v.string()),
  steps: v.optional(steps),
  validation: v.optional(
    v.object({
      classifier: v.optional(v.union([v.string(), method])),
      folds: v.optional(folds),
      holdOut: v.optional(v.number()),
      repeats: v.optional(v.number()),
      permutations: v.optional(v.number()),
    }),
  ),
  extract: v.optional(extract),
  roles: v.optional(
    v.record(v.string(), v.picklist(["feature", "category", "label", "target", "group", "identifier", "ignored"])),
  ),
  group: v.optional(v.string()),
  view: v.optional(v.picklist(["data", "analyse", "validate"])),
});
