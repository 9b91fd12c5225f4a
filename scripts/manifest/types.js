// Writes the manifest as TypeScript: the types of options and results, and what a saved model of each kind holds.
import { itemsOf } from "./read.js";

/** @import { Field, Manifest, Struct } from "./read.js" */
/** @typedef {"given" | "returned"} Use */

/** The types that the calls take and return. All that they mention follows. */
const given = "ScoreOptions ScatterOptions FitOptions ValidateOptions PipelineJob Recipe criterion::Custom Folds";
const returned =
  "StepModel Pipeline Prediction Validation CostEstimate Scatter GeneratingMatrix Correction CurveFeature " +
  "StepTraits CriterionTraits SearchTraits RankingTraits PredictorTraits";

/** These are written by hand in types/data.ts, since JavaScript gives them in several forms. */
const plain = new Map(
  Object.entries({
    "Index double": "number",
    bool: "boolean",
    "std::string": "string",
    "std::monostate": "null",
    "Indices Vector": "number[]",
    "Matrix RowMatrix": "Matrix",
    Schema: "Feature[]",
    Warnings: "Notice[]",
    Label: "Label",
    ColumnRef: "ColumnRef",
    SeparateSet: "Dataset",
  }).flatMap(([names, type]) => names.split(" ").map((name) => [name, type])),
);
const inEveryModel = ["schema", "outputNames", "options", "warnings"];

/** @param {string} text */
function documented(text) {
  if (text.length < 108) return text && `/** ${text} */\n`;
  return `/**\n${text.replace(/(.{1,108})(?: |$)/g, " * $1\n")} */\n`;
}

const listOf = (/** @type {string} */ type) => (type.includes(" | ") ? `(${type})[]` : `${type}[]`);

class Writer {
  /** @type {Map<string, string>} */
  declarations = new Map();

  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.manifest = manifest;
  }

  /**
   * @param {string} name
   * @param {string} comment
   * @param {() => string} write
   */
  declare(name, comment, write) {
    if (this.declarations.has(name)) return name;
    this.declarations.set(name, "");
    this.declarations.set(name, `${documented(comment)}export ${write()}\n`);
    return name;
  }

  /**
   * @param {string} type In C++.
   * @param {Use} use
   * @returns {string}
   */
  type(type, use, scope = "") {
    const [, template, inner] = type.match(/^([\w:]+)<(.*)>$/) ?? [];
    const within = (/** @type {string} */ item) => this.type(item, use, scope);
    if (template === "std::optional" || template === "Declared") return within(inner);
    if (template === "Tunable") return `${within(inner)} | readonly ${within(inner)}[]`;
    if (template === "std::vector") {
      return `${use === "given" && this.manifest.table(inner) ? "readonly " : ""}${listOf(within(inner))}`;
    }
    if (template === "std::variant") {
      return itemsOf(inner)
        .map((item) => (item === "Indices" ? "ArrayLike<number>" : within(item)))
        .join(" | ");
    }
    if (template === "std::function") {
      const [, result, parameter, name = "progress"] = inner.match(/^(\w+)\(const (\w+)& ?(\w+)?\)$/) ?? [];
      return `(${name}: ${this.type(parameter, "returned")}) => ${result === "double" ? "number" : "unknown"}`;
    }
    return plain.get(type) ?? this.named(type, use, scope);
  }

  /**
   * @param {string} type
   * @param {Use} use
   * @returns {string}
   */
  named(type, use, scope = "") {
    const entry = this.manifest.find(type, scope);
    if (!entry) throw new Error(`The type ${type} has no TypeScript form.`);
    const { name, comment } = entry;
    if (entry.is === "struct") return this.struct(entry, use);
    const table = this.manifest.table(name);
    if (table) {
      const asGiven = this.table(name, comment, table);
      return use === "given" ? asGiven : name;
    }
    const meaning = () =>
      entry.is === "enum"
        ? entry.members
            .map((member) => `${member.comment && `\n${documented(member.comment)}`}| "${member.name}"`)
            .join(" ")
        : this.type(entry.value, use, entry.scope);
    if (`${given} ${returned}`.split(" ").includes(name)) {
      return this.declare(name, comment, () => `type ${name} = ${meaning()};`);
    }
    return entry.is === "enum" ? entry.members.map((member) => `"${member.name}"`).join(" | ") : meaning();
  }

  /**
   * A method that needs a function is given as that function, or as an object that holds it.
   * @param {string} name
   * @param {string} comment
   * @param {Struct[]} members
   */
  table(name, comment, members) {
    const needsCode = (/** @type {Struct} */ { declared }) => declared.has("evaluate");
    const member = (/** @type {Struct} */ struct) => {
      if (struct.tags.kind) return this.struct(struct, "returned");
      const tag = `${documented(struct.comment)}name: "${struct.tags.name}";\n`;
      if (struct.name.endsWith("Options")) return `({\n${tag}} & ${this.struct(struct, "given")})`;
      return `{\n${tag}${this.fields(struct, "given")}}`;
    };
    const base = this.manifest.extendedBy(name);
    const listed = () => [...(base ? [base] : []), ...members.filter((struct) => !needsCode(struct)).map(member)];
    this.declare(name, comment, () => `type ${name} = ${listed().join(" | ")};`);
    if (!members[0].tags.name) return name;
    const takesCode = [...members, ...((base && this.manifest.table(base)) || [])].some(needsCode);
    return `NameOr<${name}>${takesCode ? ' | CustomCriterion | CustomCriterion["evaluate"]' : ""}`;
  }

  /**
   * @param {Struct} struct
   * @param {Use} use
   */
  struct(struct, use) {
    const { kind, name: method } = struct.tags;
    const own = method && !struct.name.endsWith("Options") ? `${struct.name}Options` : struct.name;
    const name = own === "Recipe" ? "ExtractOptions" : own;
    return this.declare(name, struct.comment, () => {
      const options = struct.declared.get("options");
      if (kind && options) {
        const base = `ModelBase<"${kind}", ${this.type(options.type, "given", options.scope)}>`;
        const more = this.fields(struct, use, inEveryModel);
        return more ? `interface ${name} extends ${base} {\n${more}}` : `type ${name} = ${base};`;
      }
      return `interface ${name} {\n${kind ? `kind: "${kind}";\n` : ""}${this.fields(struct, use, use === "given" ? ["kind"] : [])}}`;
    });
  }

  /**
   * @param {Struct} struct
   * @param {Use} use
   * @param {string[]} omitted
   */
  fields(struct, use, omitted = []) {
    const all = [...this.manifest.fields(struct, "FIELDS"), ...this.manifest.fields(struct, "REPORTS")];
    const lines = all.flatMap(([name, field]) => {
      if (omitted.includes(name)) return [];
      const usual = use === "given" && field.initial ? `Default: ${this.initial(field.initial, field)}.` : "";
      const optional = use === "given" || field.type.startsWith("std::optional");
      const type = this.type(field.type, name === "options" ? "given" : use, field.scope);
      return `${documented(`${field.comment} ${usual}`.trim())}${name}${optional ? "?" : ""}: ${type};\n`;
    });
    return lines.join("");
  }

  /**
   * A field's initial value, as JavaScript would give it.
   * @param {string} value
   * @param {Field} field
   * @returns {string}
   */
  initial(value, field) {
    const items = itemsOf(value);
    if (items.length > 1) return items.map((item) => this.initial(item, field)).join(", ");
    const [, number] = value.match(/^(?:Index\{|std::numbers::)?(-?[\d.e-]+|true|false)\}?$/) ?? [];
    if (number) return number;
    const entry = this.manifest.find(value.replace("{}", ""), field.scope);
    if (entry?.is === "constant") return entry.value;
    const [type, member] = value.split("::");
    const owner = this.manifest.find(type, field.scope);
    const name =
      entry?.is === "struct"
        ? entry.tags.name
        : owner?.is === "enum" && owner.members.find((m) => m.member === member)?.name;
    if (!name) throw new Error(`The initial value ${value} has no JavaScript form.`);
    return `\`"${name}"\``;
  }
}

/** @param {Manifest} manifest */
export function writeTypes(manifest) {
  const writer = new Writer(manifest);
  for (const name of given.split(" ")) writer.named(name, "given");
  for (const name of returned.split(" ")) writer.named(name, "returned");
  return [
    'import type { Notice } from "../errors.ts";',
    'import type { ColumnRef, Dataset, Feature, Label, Matrix, ModelBase, NameOr } from "./data.ts";',
    'import type { CustomCriterion } from "./methods.ts";\n',
    ...writer.declarations.values(),
  ].join("\n");
}

/** The tests in web/lib/model-parts.ts, by the C++ types that they are for. */
const forms = new Map([
  ["Schema", "features"],
  ["std::vector<std::string>", "texts"],
  ["Indices", "indices"],
  ["Vector", "numbers"],
  ["RowMatrix", "matrix"],
  ["double", "number"],
  ["Index", "number"],
  ["std::vector<StepModel>", "objects"],
  ["std::optional<Predictor>", "optionalObject"],
]);

/** @param {Manifest} manifest */
export function writeSavedParts(manifest) {
  const formOf = (/** @type {Field} */ { type }) => {
    if (!forms.has(type)) throw new Error(`A saved model cannot hold the type ${type} yet.`);
    return forms.get(type);
  };
  const kinds = [...(manifest.table("StepModel") ?? []), manifest.struct("Pipeline")].map((model) => [
    model.tags.kind,
    Object.fromEntries(manifest.fields(model, "FIELDS").map(([name, field]) => [name, formOf(field)])),
  ]);
  return `/** What a saved model of each kind holds. */\nexport const savedParts = ${JSON.stringify(Object.fromEntries(kinds))} as const;\n`;
}
