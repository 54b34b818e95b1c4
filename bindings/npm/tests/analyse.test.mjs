import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse, apply, isSolved } from "cubist";

const sune = "R U R' U R U2 R'";

test("a solve has stages with cases and bests", async () => {
  const solution = `F R U R' U' F' // edges\n${sune} // corners`;
  const found = await analyse(`(${solution}\n)'`, solution);
  assert.deepEqual([found.method, found.solved, found.faceTurns], ["cfop", true, 13]);
  const { looks, best } = found.stages.find(({ name }) => name === "OLL");
  assert.deepEqual(looks[1], { case: "OLL 27 (Sune)", moves: sune, sliceTurns: 7, faceTurns: 7 });
  assert.ok(best.optimal && best.faceTurns === best.lowerBound && best.faceTurns < 13);
});

test("a slip is found", async () => {
  const { cube, moves, left } = await analyse(`(${sune})'\nR U R' U' R U2 R'`);
  assert.deepEqual([left.correction.number, left.correction.meant], [4, "U"]);
  assert.ok(await isSolved(await apply(`${moves} ${left.moves}`, { cube })));
});

test("a wrong argument to analyse is named", async () => {
  await assert.rejects(analyse("R U", "U'\nQ"), { code: "bad_notation", line: 2 });
  await assert.rejects(analyse("R U", 5), { code: "invalid_argument", message: /solution/ });
  await assert.rejects(analyse("R", "R'", { signal: AbortSignal.abort() }), { name: "AbortError" });
});
