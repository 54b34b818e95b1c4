import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformWithEsbuild, type Plugin } from "vite";

// The browser itself then holds the app to its word: nothing leaves for another site.
const policy = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Adds the security policy, and starts the core's download beside that of the script. */
export function pageHead(): Plugin {
  return {
    name: "page-head",
    apply: "build",
    transformIndexHtml(_html, { bundle }) {
      const core = Object.keys(bundle ?? {}).find((name) => /core-.*\.wasm$/.test(name));
      if (!core) throw new Error("the bundle lacks the core");
      return [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } },
        {
          tag: "link",
          attrs: { rel: "preload", href: `./${core}`, as: "fetch", crossorigin: true },
          injectTo: "head",
        },
      ];
    },
  };
}

/** Writes sw.js, which lists every file of the site and changes whenever one of them does. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    async writeBundle({ dir = "" }) {
      const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .filter((file) => statSync(join(dir, file)).isFile() && !file.startsWith("api"))
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(file).update(readFileSync(join(dir, file)));
      const source = "src/offline/service-worker.ts";
      const { code } = await transformWithEsbuild(readFileSync(source, "utf8"), source, {
        format: "iife",
        define: {
          // Some hosts redirect index.html, and a page cannot be answered with a redirected reply.
          SITE_FILES: JSON.stringify(files.map((file) => (file === "index.html" ? "./" : file))),
          SITE_VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)),
        },
      });
      writeFileSync(join(dir, "sw.js"), code);
    },
  };
}
