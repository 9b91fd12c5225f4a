import { batch, computed, signal } from "@preact/signals";
import type { Notice } from "../../lib/errors.ts";
import { type Analysis, defaultSettings, type Input, type Method, type Purpose } from "./analysis.ts";

export type View = "data" | "analyse" | "validate" | "compare" | "export";

const undoDepth = 100;
const past = signal<Analysis[]>([]);
const future = signal<Analysis[]>([]);
const blank = (): Analysis => ({ ...defaultSettings, files: [], attached: {}, kept: [] });
const present = signal(blank());

export const analysis = computed(() => present.value);
export const view = signal<View>("analyse");
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** What went wrong with the last command, such as opening or saving. */
export const problem = signal<unknown>();

/** What there is to say about how an analysis was opened. `kept` stands for that analysis in all its versions. */
export const remark = signal<{ notice: Notice; kept: Analysis["kept"] }>();

const chosenStep = signal(Infinity);

/** The step whose results are shown; −1 for the data that goes in. */
export const focus = computed(() => Math.min(chosenStep.value, present.value.steps.length - 1));

export function focusOn(step: number): void {
  chosenStep.value = step;
}

function advance(next: Analysis): void {
  batch(() => {
    past.value = [...past.value.slice(-undoDepth), present.value];
    future.value = [];
    present.value = next;
    problem.value = undefined;
  });
}

export const edit = (change: Partial<Analysis>): void => advance({ ...present.value, ...change });

/** Changes some of the options in one part of the analysis. */
export function editPart<Part extends "read" | "roles" | "recordings" | "extract" | "filter" | "validation">(
  part: Part,
  change: Partial<Analysis[Part]>,
): void {
  edit({ [part]: { ...present.value[part], ...change } });
}

/** Gives the analysis files for a purpose, in place of any that it had; or takes them away. */
export function attach(purpose: Purpose, files?: File[]): void {
  edit({ attached: { ...present.value.attached, [purpose]: files && { files, read: {}, roles: {} } } });
}

/** Changes how attached files are read. */
export function editAttached(purpose: Purpose, change: Partial<Omit<Input, "files">>): void {
  const { attached } = present.value;
  if (attached[purpose]) edit({ attached: { ...attached, [purpose]: { ...attached[purpose], ...change } } });
}

export function editSteps(steps: Method[], shown = steps.length - 1): void {
  batch(() => {
    edit({ steps });
    focusOn(shown);
  });
}

/** The versions that were saved or opened, with how many searches had been kept by then. */
const saved = new WeakMap<Analysis, number>();

const searchCount = ({ kept }: Analysis): number => kept.filter(({ isSearch }) => isSearch).length;

/** Call it as saving starts, and what it returns once the file is written. */
export function startSaving(version: Analysis): () => void {
  const count = searchCount(version);
  return () => saved.set(version, count);
}

export const isUnsaved = (version: Analysis): boolean =>
  version.files.length > 0 && saved.get(version) !== searchCount(version);

/** In the present analysis, or in one that it replaced and that only Undo still holds. */
export function hasUnsavedWork(): boolean {
  const versions = [...past.value, present.value];
  return versions.some((version, at) => version.kept !== versions[at + 1]?.kept && isUnsaved(version));
}

export type Opened = Partial<Analysis> & { notice?: Notice };

/** Replaces the whole analysis. The one before stays within reach of `undo`. */
export function begin({ notice, ...next }: Opened, first: View = "analyse"): void {
  batch(() => {
    advance({ ...blank(), ...next });
    saved.set(present.value, searchCount(present.value));
    remark.value = notice && { notice, kept: present.value.kept };
    focusOn(Infinity);
    view.value = first;
  });
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, present.value];
    present.value = next;
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
