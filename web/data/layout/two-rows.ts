// Joins a header of two rows, in which the upper names groups of columns.
import { isComment, type Row } from "../row.ts";
import { holdsUnits, isWordy, type Profile } from "./header.ts";

const trimmed = ({ cells }: Row, width: number): string[] =>
  Array.from({ length: width }, (_, j) => cells[j]?.trim() ?? "");

/** Whether some column of numbers has no name of its own. The first column often has none. */
function leavesGaps(names: string[], profiles: Profile[]): boolean {
  const own = profiles.filter(({ isNumeric, position }) => isNumeric && position > 0).map((at) => names[at.position]);
  return own.includes("") || new Set(own).size < own.length;
}

/** A lower name stands alone if it can. Else the upper one, which holds until the next, is put before it. */
function joinNames(upper: string[], lower: string[]): string[] {
  const uses = new Map<string, number>();
  for (const name of lower) uses.set(name, (uses.get(name) ?? 0) + 1);
  let group = "";
  return lower.map((name, j) => {
    group = upper[j] || group;
    if (name === "" || name === upper[j]) return upper[j];
    return uses.get(name) === 1 ? name : `${group} ${name}`.trim();
  });
}

/** The two rows as one, at the lower one's line, if only both together name every column. */
export function joinHeader(
  upper: Row | undefined,
  lower: Row | undefined,
  width: number,
  profiles: Profile[],
): Row | undefined {
  if (!upper || !lower || upper.line + 1 !== lower.line || isComment(upper) || holdsUnits(lower.cells, profiles))
    return;
  const [above, below] = [trimmed(upper, width), trimmed(lower, width)];
  if (new Set(above.filter(Boolean)).size < 2 || !leavesGaps(above, profiles)) return;
  // Numbers, such as years, are names below a first name that spans both rows.
  const spansBoth = above[0] !== "" && (below[0] === "" || below[0] === above[0]) && !profiles[0]?.words.has(below[0]);
  if (!isWordy(below, profiles) && !(spansBoth && leavesGaps(below, profiles))) return;
  const cells = joinNames(above, below);
  return leavesGaps(cells, profiles) ? undefined : { cells, line: lower.line };
}
