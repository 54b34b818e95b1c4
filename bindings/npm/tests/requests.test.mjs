// The cases that every front end must answer alike.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as cubist from "cubist";
import { fromSource, twisted } from "./support.mjs";

const renamed = { time: "seconds", tables: "tableSize", from: "cube" };
const spell = (name) => renamed[name] ?? name.replace(/-(.)/g, (_, first) => first.toUpperCase());

const commands = {
  async solve(cube, options) {
    const solved = await cubist.solve(cube, options);
    return { ...solved, solution: solved.moves, solutions: solved.solutions?.sort() };
  },
  scramble: async (_, { count = 1, ...options }) => ({
    scrambles: await cubist.scrambleMany(count, options),
  }),
  check: async (cube, options) => ({
    facelets: await cubist.check(cube, options),
    solved: await cubist.isSolved(cube, options),
  }),
  async apply(moves, options) {
    const cube = await cubist.apply(moves, options);
    return { cube, solved: await cubist.isSolved(cube, { input: "mask" }) };
  },
  simplify: cubist.simplify,
  analyse: (scramble, { solution, ...options }) => cubist.analyse(scramble, solution, options),
};

test("requests are answered as everywhere", async () => {
  for (const row of fromSource("tests/data/requests.jsonl").trim().split("\n")) {
    const { command, text, options, error, answer, scrambles, mentions = "" } = JSON.parse(row);
    const given = Object.entries(options).map(([name, value]) => [spell(name), value]);
    const result = await commands[command](text, Object.fromEntries(given)).catch((e) => e);
    assert.equal(result instanceof Error, error !== undefined, `${row}: ${result}`);
    for (const [name, value] of Object.entries(error ?? answer ?? { scrambles })) {
      assert.deepEqual(result[name], value, `${name} of ${row}`);
    }
    assert.ok(JSON.stringify(result).includes(mentions), row);
  }
});

test("every option of the core has a type", async () => {
  const types = readFileSync("node_modules/cubist/dist/types/options.d.ts", "utf8");
  // These are about threads and large tables, which only the native programs have.
  const untyped = ["threads", "tableSize", "memory", "count"];
  // This one is an argument.
  untyped.push("solution");
  for (const ask of Object.values(commands)) {
    const { message } = await ask("R", { unknown: 1 }).catch((error) => error);
    for (const name of message.split("choose from ")[1].split(", ")) {
      assert.ok(untyped.includes(name) || types.includes(` ${name}?:`), name);
    }
  }
});

test("a batch keeps its order and its refusals, and a wrong option refuses it all", async () => {
  const cubes = new Set(["R", twisted, "R Q", "R U F", await cubist.apply("U", { size: 2 })]);
  const outcomes = await cubist.solveMany(cubes, { maxLength: 2 });
  assert.deepEqual(
    outcomes.map((outcome) =>
      outcome instanceof cubist.CubistError ? outcome.code : outcome.moves,
    ),
    ["R'", "twisted_corner", "bad_notation", "no_solution", "U'"],
  );
  await assert.rejects(cubist.solveMany(cubes, { all: true }), { code: "invalid_argument" });
  await assert.rejects(cubist.solveMany("RUF"), { message: /^cubes must/ });
});
