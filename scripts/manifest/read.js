// Reads the manifest from the C++ headers: each struct that lists its fields, each named enum, and each alias, with their
// /// comments. cpp/core/fields.h gives the conventions, and clang-format keeps the layout that this relies on.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, root } from "../support/run.js";

/**
 * @typedef {{ type: string, initial?: string, comment: string, scope: string }} Field
 * @typedef {{ name: string, scope: string, comment: string }} Named
 * @typedef {Named & { is: "struct", base?: string, fits?: string, tags: Record<string, string>, declared: Map<string, Field>,
 *   lists: { FIELDS?: string[], REPORTS?: string[] } }} Struct
 * @typedef {Named & { is: "enum", members: { member: string, name: string, comment: string }[] }} Enum
 * @typedef {Named & { is: "alias" | "constant", value: string }} Alias
 * @typedef {Struct | Enum | Alias} Entry
 */

const comments = String.raw`((?:^ *///.*\n)*)`;
const textOf = (/** @type {string} */ lines) =>
  lines
    .replace(/^ *\/\/\/ ?/gm, "")
    .replace(/\s+/g, " ")
    .trim();
const oneLine = (/** @type {string} */ code) => code.replace(/\s+/g, " ").trim();

/**
 * A list's items, split at the commas outside any brackets.
 * @param {string} list
 */
export function itemsOf(list) {
  const items = [""];
  let depth = 0;
  for (const character of list) {
    depth += "<({".includes(character) ? 1 : ">)}".includes(character) ? -1 : 0;
    if (character === "," && depth === 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map(oneLine).filter(Boolean);
}

/**
 * @param {string} body
 * @param {string} scope
 */
function membersOf(body, scope) {
  const declaration = new RegExp(
    String.raw`${comments}^  (?!static |EIGENPICK|//)(\w[^;={\n]*[\w>]) (\w+)(?:\{([^;]*)\}| = ([^;]+))?;`,
    "gm",
  );
  const declared = new Map();
  for (const [, comment, type, name, braced, assigned] of body.matchAll(declaration)) {
    declared.set(name, {
      type,
      initial: oneLine(braced ?? assigned ?? "") || undefined,
      comment: textOf(comment),
      scope,
    });
  }
  const pairs = (/** @type {RegExp} */ pattern) => [...body.matchAll(pattern)].map(([, key, value]) => [key, value]);
  return {
    declared,
    fits: body.match(/^ {2}(\w+) fit\(/m)?.[1],
    tags: Object.fromEntries(pairs(/static constexpr const char\* (name|kind) = "(.+)";/g)),
    lists: Object.fromEntries(
      pairs(/EIGENPICK_(FIELDS|REPORTS)\(([^)]*)\)/g).map(([key, list]) => [key, itemsOf(list)]),
    ),
  };
}

/**
 * @param {string} text A header.
 * @returns {Entry[]}
 */
function entriesOf(text) {
  const scopes = [...text.matchAll(/^(\}\s+\/\/ )?namespace (?:eigenpick::)?(\w+)/gm)];
  /** @param {RegExpExecArray} match */
  const named = ({ 1: comment, 2: name, index }) => {
    const [, closing, scope = ""] = scopes.filter((found) => found.index < index).at(-1) ?? [];
    return { name, scope: closing || scope === "eigenpick" ? "" : scope, comment: textOf(comment) };
  };
  const find = (/** @type {string} */ pattern) => [...text.matchAll(new RegExp(comments + pattern, "gm"))];

  const structs = find(String.raw`^struct (\w+)(?: : (\w+))? \{\n([^]*?)^\};`).map((match) => {
    const struct = named(match);
    return { is: "struct", ...struct, base: match[3], ...membersOf(match[4], struct.scope) };
  });
  const enums = find(String.raw`^enum class (\w+) \{([^}]*)\};\nconstexpr auto enumNames[^"]*([^}]*)\}`).map(
    (match) => {
      const names = [...match[4].matchAll(/"(.+?)"/g)].map(([, name]) => name);
      const members = [...match[3].matchAll(new RegExp(String.raw`${comments} *(\w+)`, "gm"))].map(
        ([, comment, member], i) => ({ member, name: names[i], comment: textOf(comment) }),
      );
      return { is: "enum", ...named(match), members };
    },
  );
  const values = [
    ...find(String.raw`^using (\w+) =\s+([^;]+);`).map((match) => ({ is: "alias", match })),
    ...find(String.raw`^inline constexpr \w+ (\w+) = ([^;]+);`).map((match) => ({ is: "constant", match })),
  ].map(({ is, match }) => ({ is, ...named(match), value: oneLine(match[3]) }));
  return /** @type {Entry[]} */ ([...structs, ...enums, ...values]);
}

export class Manifest {
  /** @type {Map<string, Entry>} */
  #entries = new Map();

  constructor() {
    let headers = filesIn("cpp", /(?<!\/bindings\/.*)\.h$/).map((file) => readFileSync(join(root, file), "utf8"));
    // A macro may start a list of reports with those of a base.
    for (const [, macro, start] of headers
      .join("")
      .matchAll(/#define (\w+)\(\.\.\.\)[\s\\]+(EIGENPICK_[^)]+)__VA_ARGS__/g)) {
      headers = headers.map((text) => text.replaceAll(`  ${macro}(`, `  ${start.replaceAll("\\", "")}`));
    }
    for (const entry of headers.flatMap(entriesOf)) {
      this.#entries.set(entry.scope ? `${entry.scope}::${entry.name}` : entry.name, entry);
    }
  }

  /**
   * What a name means to C++ code in a scope.
   * @param {string} name
   */
  find(name, scope = "") {
    return this.#entries.get(`${scope}::${name}`) ?? this.#entries.get(name.replace(/^eigenpick::/, ""));
  }

  /**
   * @param {string} name
   * @returns {Struct}
   */
  struct(name, scope = "") {
    const found = this.find(name, scope);
    if (found?.is !== "struct") throw new Error(`The headers have no struct ${name}.`);
    return found;
  }

  /**
   * The fields in one of a struct's lists, which may come from its bases as the list itself may.
   * @param {Struct} struct
   * @param {"FIELDS" | "REPORTS"} list
   * @returns {[string, Field][]}
   */
  fields(struct, list) {
    const lineage = [struct];
    for (let at = struct; at.base; lineage.push(at)) at = this.struct(at.base, at.scope);
    return (lineage.find(({ lists }) => lists[list])?.lists[list] ?? []).map((name) => {
      const field = lineage.find(({ declared }) => declared.has(name))?.declared.get(name);
      if (!field) throw new Error(`${struct.name} lists "${name}", whose declaration cannot be read.`);
      return [name, field];
    });
  }

  /**
   * The structs of a table of methods or models, if the type is one.
   * @param {string} type
   * @returns {Struct[] | undefined}
   */
  table(type) {
    const entry = this.find(type);
    if (entry?.is === "struct") return entry.tags.name || entry.tags.kind ? [entry] : undefined;
    const [, template, list] = (entry?.is === "alias" && entry.value.match(/^(\w+Table|ModelsOf)<(.*)>$/)) || [];
    if (!template) return undefined;
    const members = itemsOf(list).flatMap((item) => this.table(item) ?? []);
    if (template === "ModelsOf") return [...new Set(members.map(({ fits = "", scope }) => this.struct(fits, scope)))];
    return members;
  }

  /**
   * The table whose methods another one has before its own, if any.
   * @param {string} table
   */
  extendedBy(table) {
    const meaning = (/** @type {string} */ alias) => /** @type {Alias | undefined} */ (this.find(alias))?.value ?? "";
    return meaning(meaning(table).split("<")[0]).match(/^Extend<(\w+)/)?.[1];
  }
}
