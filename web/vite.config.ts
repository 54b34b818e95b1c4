import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { pageHead, serviceWorker } from "./tools/plugins";

const build = (path: string) => fileURLToPath(new URL(`../build/${path}`, import.meta.url));
// The app calls the WebAssembly as the npm package does.
const core = fileURLToPath(new URL("../bindings/npm/src/core", import.meta.url));

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  cacheDir: build("vite"),
  resolve: { alias: { "@core": core, "@wasm": build("wasm/bin") } },
  server: { fs: { allow: [".", core, build("wasm/bin")] } },
  worker: { format: "es" },
  build: {
    outDir: build("web"),
    emptyOutDir: true,
    target: ["es2022", "safari16.4"],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
  },
  plugins: [pageHead(), serviceWorker()],
});
