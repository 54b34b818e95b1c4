import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, isSolved, scramble, solve } from "cubist";

const mixed = "B' L2 D2 B2 L' D2 U2 L' R2 D2 U2 F L' B2 L D B2 R' U'";

// It comes first, so that the table of the method that stands in is not there yet.
test("a search in slice turns that is stopped still solves", async () => {
  const { moves, optimal } = await solve(mixed, { metric: "stm", seconds: 0.05 });
  assert.ok(!optimal && (await isSolved(await apply(`${mixed} ${moves}`))));
});

test("a goal is compared on every colour", async () => {
  const { moves, length, on, colours, places, complete } = await solve(mixed, {
    goal: "cross",
    on: "any",
  });
  assert.deepEqual([places.length, complete], [6, true]);
  assert.deepEqual(places[0], { on, colours, moves, length });
});

test("a list that is stopped says so", async () => {
  const { solutions, complete } = await solve("R U", { faces: "R,U,F", upTo: 100, seconds: 0.1 });
  assert.deepEqual([solutions[0], complete], ["U' R'", false]);
});

test("a subset keeps the rest solved", async () => {
  const moves = await scramble({ subset: "pll", seed: 1 });
  assert.equal((await solve(moves, { goal: "oll" })).length, 0);
});
