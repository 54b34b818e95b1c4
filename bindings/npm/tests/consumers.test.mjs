import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { test } from "node:test";
import { apply } from "cubist";
import { node, solved, sourcePath, superflip } from "./support.mjs";

const tools = createRequire(sourcePath("web/package.json"));

test("the example runs in Node", async () => {
  const { stdout } = await node("node.mjs");
  assert.match(stdout, new RegExp(`After it: ${solved}\n.*\nRefused \\(twisted_corner\\)`));
});

test("the types hold in a strict project", async () => {
  const strict = ["--strict", "--exactOptionalPropertyTypes", "--noEmit", "--target", "es2022"];
  await node(tools.resolve("typescript/bin/tsc"), ...strict, "--module", "nodenext", "typed.ts");
});

async function hostProject() {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = createServer(({ url }, response) =>
    readFile(`.${url}`).then(
      (content) => response.writeHead(200, { "Content-Type": types[extname(url)] }).end(content),
      () => response.writeHead(404).end(),
    ),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

test("the example runs in a browser from a static host, and a search can be aborted", async (t) => {
  const server = await hostProject();
  t.after(() => server.close());
  const { module } = await tools("vite").runnerImport(sourcePath("web/tools/chromium.ts"));
  const browser = await tools("playwright-core").chromium.launch(module.chromiumOptions());
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/browser.html`);
  const moves = await page.locator("#solution:not(:empty)").textContent({ timeout: 120_000 });
  assert.equal(await apply(moves, { cube: await page.textContent("#scramble") }), solved);

  const failures = await page.evaluate(async (cube) => {
    const { solve } = await import("./node_modules/cubist/dist/cubist.js");
    const endless = solve(cube, { seconds: Infinity, signal: AbortSignal.timeout(100) });
    return [
      await endless.catch((error) => error.name),
      await solve(cube, { tables: "folder" }).catch((error) => error.code),
    ];
  }, superflip);
  assert.deepEqual(failures, ["TimeoutError", "invalid_argument"]);
});
