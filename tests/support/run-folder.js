// Vitest's global setup: a folder outside the checkout, for what one run makes once.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "eigenpick-"));
  project.provide("runFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
