import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const build = (path: string) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));

// One file with the WebAssembly inside, which leaves no address for a host or a bundler to get wrong.
// The scanner is a second such file, which is loaded only to scan.
export default defineConfig({
  cacheDir: build("vite"),
  resolve: { alias: { "@wasm": build("wasm/bin") } },
  build: {
    lib: { entry: "src/index.ts", formats: ["es"], fileName: "cubist" },
    target: ["es2022", "safari16.4"],
    minify: false,
    rollupOptions: { output: { chunkFileNames: "cubist-scanner.js" } },
  },
});
