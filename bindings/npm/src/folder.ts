import type { TableStore } from "./core/engine-types.js";
import { CubistError } from "./error.js";

/** Tables in a folder, which any number of processes may share. */
export function folderStore(folder: string): TableStore {
  // An import would send bundlers looking for Node's modules.
  const node = (globalThis as { process?: Partial<NodeJS.Process> }).process;
  const files = node?.getBuiltinModule?.("node:fs/promises");
  if (!files) {
    const message = "a folder for tables needs Node 20.16: here, give an object with get and set";
    throw new CubistError("invalid_argument", message);
  }
  const pathOf = (name: string) => `${folder}/cubist-${name}.bin`;
  return {
    get: (name) => files.readFile(pathOf(name)),
    async set(name, bytes) {
      const partial = `${pathOf(name)}.${crypto.randomUUID()}.partial`;
      await files.mkdir(folder, { recursive: true });
      try {
        await files.writeFile(partial, bytes);
        await files.rename(partial, pathOf(name));
      } finally {
        await files.rm(partial, { force: true });
      }
    },
  };
}
