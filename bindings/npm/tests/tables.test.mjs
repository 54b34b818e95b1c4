import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { solve } from "cubist";
import { node } from "./support.mjs";

/** In a new process, which has no tables in memory. */
async function solveWith(tables) {
  const script = `import { solve } from "cubist";
    console.log((await solve("R U", { tables: process.argv[1] })).moves);`;
  const { stdout, stderr } = await node("--input-type=module", "--eval", script, tables);
  assert.equal(stdout, "U' R'\n");
  return stderr;
}

test("a table in a folder is used again, and replaced if it is damaged", async () => {
  const folder = join(mkdtempSync("tables-"), "not yet made");
  const file = join(folder, "cubist-two-phase-htm-small.bin");
  await solveWith(folder);
  assert.deepEqual(readdirSync(folder), ["cubist-two-phase-htm-small.bin"]);
  const [sound, { ino }] = [readFileSync(file), statSync(file)];
  await solveWith(folder);
  assert.equal(statSync(file).ino, ino);

  const flipped = (index) => Buffer.from(sound).fill(~sound[index], index, index + 1);
  const otherVersion = flipped(sound.length - 16);
  for (const damaged of [flipped(1000), otherVersion, sound.subarray(1)]) {
    writeFileSync(file, damaged);
    await solveWith(folder);
    assert.ok(readFileSync(file).equals(sound));
  }
});

test("a folder that cannot be written is only a warning", async () => {
  assert.match(await solveWith("package.json/tables"), /could not be stored.*ENOTDIR/);
});

test("calls that need one table ask the store for it once", async () => {
  const asked = [];
  const tables = {
    get: async (name) => void asked.push(`get ${name}`),
    set: (name) => asked.push(`set ${name}`),
  };
  await Promise.all(["R", "U", "F"].map((cube) => solve(cube, { size: 2, tables })));
  assert.deepEqual(asked, ["get pocket-htm", "set pocket-htm"]);
});

test("a build lets timers run, and another call finishes one that was aborted", async () => {
  await solve("R");
  const controller = new AbortController();
  const stored = [];
  const tables = {
    get: () => void setTimeout(() => controller.abort(), 50),
    set: (name) => stored.push(name),
  };
  const options = { method: "optimal", tables };
  const cube = "D' F' L2 D R D2 R' B D U2";
  const aborted = solve(cube, { ...options, signal: controller.signal });
  const patient = solve(cube, options);
  await assert.rejects(aborted, { name: "AbortError" });
  assert.deepEqual(stored, []);
  const { length, optimal } = await patient;
  assert.deepEqual([length, optimal, stored], [10, true, ["optimal-htm-64M"]]);
});
