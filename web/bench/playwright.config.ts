import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../tools/chromium";
import { built } from "../tools/site";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: built("web-test-results"),
  workers: 1,
  reporter: "list",
  timeout: 900_000,
  use: { launchOptions: chromiumOptions() },
});
