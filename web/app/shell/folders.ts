// The files of a drop, with those inside its folders.
import { fail } from "../../lib/errors.ts";

/** What operating systems and Office leave in folders. */
const litter = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A reader gives its entries in batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries.filter(({ name }) => !litter.test(name));
    entries.push(...batch);
  }
}

/** Names keep the folders that tell them apart, which often name the classes: "coffee/1.csv". */
async function filesIn(entries: FileSystemEntry[], path = ""): Promise<File[]> {
  const lists = entries.map(async (entry): Promise<File[]> => {
    if (entry.isDirectory) {
      const inner = path || entries.length > 1 ? `${path}${entry.name}/` : "";
      return filesIn(await entriesOf(entry as FileSystemDirectoryEntry), inner);
    }
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [new File([file], path + file.name)];
  });
  return (await Promise.all(lists)).flat();
}

/** Must be called during the event, after which the browser empties the transfer. */
export async function droppedFiles({ files, items }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files];
  const found = await filesIn(entries);
  if (found.length === 0) fail("invalid-data", "folder-empty", "The folder holds no files.");
  return found;
}
