// How a file is refused: by the name of its format, with the way to a table.
import { EigenpickError, fail } from "../../lib/errors.ts";

export function failFormat(format: string): never {
  fail("unsupported-format", "other-format", "This is a file in {format} format. Export its table as CSV or .xlsx.", {
    format,
  });
}

export function failArchive(format: string): never {
  fail("unsupported-format", "archive", "This is a {format} archive. Unpack it, and open the table inside.", {
    format,
  });
}

export function failBinary(): never {
  fail(
    "unsupported-format",
    "binary-file",
    'The file holds binary data or control characters. Export it as CSV or .xlsx; if it is text, set "encoding".',
  );
}

export function failOldWorkbook(): never {
  fail("unsupported-format", "old-workbook", "This workbook is older than Excel 97. Save it as .xlsx or CSV.");
}

export function failNewMat(): never {
  fail("unsupported-format", "new-mat", "This MAT-file is of version 7.3. In MATLAB, save it again with '-v7'.");
}

export function failLocked(): never {
  fail("unsupported-format", "locked-workbook", "The workbook has a password. Save a copy without one.");
}

export function failLine(format: string, line: number, text: string): never {
  fail("unreadable-file", "bad-line", "Line {line} breaks the {format} format, or is cut short, at: {text}", {
    format,
    line,
    text: text.slice(0, 80),
  });
}

/** What a library or a bounds check threw. Our own refusals pass through. */
function causeOf(error: unknown): string {
  if (error instanceof EigenpickError) throw error;
  return (error instanceof Error ? error.message || error.name : String(error)).slice(0, 200);
}

export function failDamaged(format: string, error: unknown): never {
  fail(
    "unreadable-file",
    "damaged-file",
    "The {format} file is damaged or cut short ({cause}). Copy or save it again.",
    { format, cause: causeOf(error) },
  );
}

export function failDamagedWorkbook(error: unknown): never {
  fail("unreadable-file", "damaged-workbook", "The workbook cannot be read ({cause}). Save it again, or as CSV.", {
    cause: causeOf(error),
  });
}
