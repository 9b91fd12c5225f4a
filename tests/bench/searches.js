// Prints the table of docs/searching.md that compares each search with the proven optimum.
import { load } from "eigenpick";
import { table } from "./tables.js";

const ep = await load();
const names = ["sonar", "satimage", "wdbc", "ionosphere"];
const tables = names.map((name) => table(name));
const optima = tables.map((data) => ep.select(data, { search: "branch-and-bound", count: 10 }));

const searches = ep.methods.searches
  .filter(({ name }) => name !== "exhaustive")
  .flatMap((search) => (search.start ? [search, { ...search, start: "random" }] : [search]));

const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
print(["Search", ...names]);
print(["---", ...names.map(() => "---")]);
for (const search of searches) {
  const cells = tables.map((data, i) => {
    const { score, features, evaluations } = ep.select(data, { search, count: 10 });
    const shared = features.filter((j) => optima[i].features.includes(j)).length;
    return `${((100 * score) / optima[i].score).toFixed(1)}%, ${shared}, ${evaluations.toLocaleString("en")}`;
  });
  print([`\`${search.name}\`${search.start === "random" ? " from a random start" : ""}`, ...cells]);
}
