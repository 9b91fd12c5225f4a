// Models as versioned JSON.
import { describe, fail, failType } from "./errors.ts";
import { fromJsonValue, toJsonValue } from "./exact-json.ts";
import { modelParts, recipeParts } from "./model-parts.ts";
import { isList, isObject } from "./shapes.ts";
import type { Model, SavedModel } from "./types/engine.ts";
import type { Recipe } from "./types/signal.ts";

const FORMAT = "eigenpick-model";
const VERSION = 2;

function failDamaged(part: string): never {
  fail("unsupported-model", "damaged-model-part", 'The model is damaged: "{part}" is missing or malformed.', { part });
}

/** Options without what belongs to one run: its callbacks, its tuning set and each row's fold. */
function settingsOf(options: unknown): unknown {
  if (Array.isArray(options)) return options.map(settingsOf);
  if (!isObject(options)) return options;
  const settings = Object.entries(options).filter(
    ([key, value]) => typeof value !== "function" && key !== "tuning" && !(key === "folds" && isList(value)),
  );
  return Object.fromEntries(settings.map(([key, value]) => [key, settingsOf(value)]));
}

/** What applying a model needs. */
function essentialsOf(model: unknown): Record<string, unknown> {
  if (!isObject(model)) failType("unsupported-model", "model", "an object", model);
  const { kind } = model;
  const parts = kind === "recipe" ? recipeParts : modelParts.get(kind);
  if (!parts) {
    fail("unsupported-model", "unknown-model-kind", "This version knows no model of the kind {kind}.", {
      kind: describe(kind),
    });
  }
  for (const [part, isSound] of Object.entries(parts)) if (!isSound(model[part])) failDamaged(part);
  if (kind === "recipe") return model;
  const present = Object.keys(parts).filter((part) => model[part] !== undefined);
  const saved = Object.fromEntries(["kind", ...present].map((part) => [part, model[part]]));
  saved.options = settingsOf(model.options ?? {});
  if (Array.isArray(saved.steps)) saved.steps = saved.steps.map(essentialsOf);
  if (isObject(saved.predictor)) saved.predictor = { classes: saved.predictor.classes, model: saved.predictor.model };
  return saved;
}

/** What applying a model or a recipe needs, exactly, as versioned JSON. Diagnostics such as paths are left out. */
export function serialize(model: Model | SavedModel | Recipe): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, model: toJsonValue(essentialsOf(model)) });
}

function failForeign(): never {
  fail("unsupported-model", "not-a-model", "This is not an Eigenpick model. Use text that serialize() wrote.");
}

/** Version 1 held a predictor's model under the name of its kind. */
function fromVersion1(model: unknown): unknown {
  if (!isObject(model) || !isObject(model.predictor)) return model;
  const { classes, ...byKind } = model.predictor;
  const [kind, parts] = Object.entries(byKind)[0] ?? [];
  return { ...model, predictor: { classes, model: { kind, ...Object(parts) } } };
}

function readFile(text: string): unknown {
  const file: unknown = JSON.parse(text.trim());
  if (!isObject(file) || file.format !== FORMAT) failForeign();
  const { version } = file;
  if (typeof version === "number" && version > VERSION) {
    const pattern = "This model has format version {version}, and only {known} is known here. Update Eigenpick.";
    fail("unsupported-model", "newer-model", pattern, { version, known: VERSION });
  }
  if (version !== 1 && version !== VERSION) failDamaged("version");
  if (!isObject(file.model)) failDamaged("model");
  const model = fromJsonValue(file.model);
  return essentialsOf(version === 1 ? fromVersion1(model) : model);
}

/** Reads what `serialize` wrote. For a recipe, call it as `deserialize<Recipe>(text)`. */
export function deserialize<Saved extends SavedModel | Recipe = SavedModel>(text: string): NoInfer<Saved> {
  if (typeof text !== "string") failType("unsupported-model", "text", "text", text);
  try {
    return readFile(text) as Saved;
  } catch (error) {
    // A RangeError is nesting too deep for the stack.
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    if (!text.includes(FORMAT)) failForeign();
    fail("unsupported-model", "damaged-model-file", "The model's file is damaged or cut short. Save it again.");
  }
}
