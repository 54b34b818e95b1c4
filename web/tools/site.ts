// The built site on a plain static host, under a sub-path, for the tests and the benchmark.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const built = (path: string) =>
  fileURLToPath(new URL(`../../build/${path}`, import.meta.url));

const subPath = "/some/sub-path/";
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export async function hostSite() {
  const files = new Map<string, Buffer>();
  for (const entry of readdirSync(built("web"), { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(built("web"), path), readFileSync(path));
  }
  const site = {
    url: "",
    /** Changing these is deploying a new version. */
    files,
    types: { ...types },
    /** Files that get a 503, as from a host that is overloaded. */
    failing: new Set<string>(),
    requested: new Set<string>(),
    /** Requests that a static host could not answer. */
    strays: [] as string[],
    gzippedBytes: (names: Iterable<string>) =>
      [...names].reduce((sum, name) => sum + gzipSync(files.get(name) ?? "").length, 0),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(({ method, url = "" }, response) => {
    const name = url.split("?")[0]?.slice(subPath.length) || "index.html";
    const content = method === "GET" && url.startsWith(subPath) ? files.get(name) : undefined;
    if (content) site.requested.add(name);
    else site.strays.push(`${method ?? ""} ${url}`);
    if (site.failing.has(name)) {
      response.writeHead(503, { "Cache-Control": "max-age=600" }).end("Try later");
      return;
    }
    const type = site.types[extname(name)] ?? "application/octet-stream";
    response.writeHead(content ? 200 : 404, { "Content-Type": type }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`;
  return site;
}

export type Site = Awaited<ReturnType<typeof hostSite>>;
