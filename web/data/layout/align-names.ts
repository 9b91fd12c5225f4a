import { fail, type Notice, notice } from "../../lib/errors.ts";
import { isWord } from "../numbers.ts";
import { extentOf, type Row } from "../row.ts";

const isCount = (cell: string): boolean => /^\s*\d+\s*$/.test(cell);

/** Whether the first cells name their rows. An unquoted decimal comma also adds a field, and leaves whole numbers. */
function opensWithNames(body: string[][], delimiter: string | undefined): boolean {
  const firsts = body.map((cells) => cells[0].trim());
  if (2 * firsts.filter(isWord).length > firsts.length) return true;
  if (!firsts.every(isCount) || new Set(firsts).size < firsts.length) return false;
  return delimiter !== "," || firsts.every((cell, i) => i === 0 || Number(cell) > Number(firsts[i - 1]));
}

/** Whether the last cells could be classes, and no number seems cut in two at a comma. */
function endsWithClasses(body: string[][], extent: number): boolean {
  const isCut = (cell: string, j: number, cells: string[]) => j > 0 && isCount(cell) && /^\s*-?\d+$/.test(cells[j - 1]);
  return body.every((cells) => isWord(cells[extent - 1].trim())) && !body.every((cells) => cells.some(isCut));
}

/** Gives the header a name for each of the `extent` columns of the body, or refuses it. */
export function alignNames(
  header: Row,
  body: string[][],
  extent: number,
  delimiter: string | undefined,
  warnings: Notice[],
): string[] {
  const names = header.cells.map((cell) => cell.trim());
  const { line } = header;
  const count = extentOf(names);
  if (count <= extent && names.length >= extent) return names;
  // Last columns may be empty throughout.
  if (count > extent && body.every((cells) => cells.length >= count)) return names;
  // Where blanks part the cells, the extra name is half of another.
  if (count === extent + 1 && !delimiter?.startsWith(" ")) {
    warnings.push(
      notice(
        "header-long",
        'The header on line {line} has one name more than the rows have fields, so "{column}" is empty.',
        { line, column: names[extent] },
      ),
    );
    return names;
  }
  if (names.length === extent - 1 && opensWithNames(body, delimiter)) {
    warnings.push(
      notice(
        "header-short",
        "The header on line {line} is one name short, so the first column was taken to have no name.",
        { line },
      ),
    );
    return ["", ...names];
  }
  if (names.length === extent - 1 && endsWithClasses(body, extent)) {
    warnings.push(
      notice(
        "header-short-at-end",
        "The header on line {line} is one name short, so the last column was taken to have no name.",
        { line },
      ),
    );
    return [...names, ""];
  }
  fail(
    "unreadable-file",
    "header-mismatch",
    'The header on line {line} has {names} names, and the rows have {fields} fields. Check the names and the delimiter; if the line is a title, set "header" to false.',
    { line, names: count, fields: extent },
  );
}
