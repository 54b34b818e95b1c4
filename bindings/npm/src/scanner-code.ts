// Built as a file of its own, which only a program that scans has to load.

export { default as createScanner } from "@wasm/scanner.js";
export { default as scannerUrl } from "@wasm/scanner.wasm?url";
