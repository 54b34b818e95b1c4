import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The system's Chromium, or the one that CUBIST_CHROMIUM names, kept off the network. */
export function chromiumOptions(more: string[] = []) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const executablePath =
    process.env.CUBIST_CHROMIUM ??
    folders.map((folder) => join(folder, "chromium")).find((path) => existsSync(path));
  if (!executablePath)
    throw new Error("chromium is not on PATH: install it, or set CUBIST_CHROMIUM");
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  return { executablePath, args: [...args, ...more] };
}
