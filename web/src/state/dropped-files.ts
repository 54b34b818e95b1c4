/** Enough to tell a folder of photos of a cube from a whole library that was dropped by mistake. */
const mostFiles = 50;

async function* entriesOf(folder: FileSystemDirectoryEntry) {
  const reader = folder.createReader();
  // It gives a batch at a time, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return;
    yield* batch;
  }
}

/** Folders also hold notes, and hidden files that the system made. */
async function collectPictures(entry: FileSystemEntry, pictures: File[]) {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    if (file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name)) pictures.push(file);
    return;
  }
  for await (const inner of entriesOf(entry as FileSystemDirectoryEntry)) {
    if (pictures.length > mostFiles) throw new Error("it holds far more than six pictures");
    if (!inner.name.startsWith(".")) await collectPictures(inner, pictures);
  }
}

async function picturesIn(folder: FileSystemEntry) {
  const pictures: File[] = [];
  await collectPictures(folder, pictures);
  if (pictures.length === 0) throw new Error("it holds no pictures");
  return pictures.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** With each folder replaced by its pictures. It must be called before the event is over. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const groups = [...items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? picturesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(groups)).flat();
}
