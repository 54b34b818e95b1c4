// The program against cubing.js, which nobody here wrote, on seeded random algorithms.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { referenceCube } from "./reference.mjs";

const cubist = (...words) =>
  execFileSync(process.env.CUBIST_PROGRAM, words.map(String), { encoding: "utf8" }).trim();

function seededChooser(seed) {
  return (choices) => {
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length];
  };
}

/** Every spelling, in WCA and SiGN notation, that both programs have at this size. */
function movesOf(size) {
  const moves = [..."URFDLBxyz"];
  for (const face of "URFDLB") {
    const small = face.toLowerCase();
    for (let last = 2; last < size; ++last) {
      moves.push(`${face}w`, small, `${last}${face}`, `${last}${face}w`, `${last}${small}`);
      for (let first = 2; first < last; ++first) {
        moves.push(`${first}-${last}${small}`, `${first}-${last}${face}w`);
      }
    }
  }
  return [...moves, ...(size % 2 === 1 ? "MES" : ""), ...(size > 3 ? "mes" : "")];
}

function randomAlgorithm(size, choose) {
  const moves = movesOf(size);
  const run = (length) =>
    Array.from({ length }, () => choose(moves) + choose(["", "2", "'", "2'", "3"])).join(" ");
  return `${run(15)} [${run(2)}, ${run(2)}] (${run(3)})3' [${run(2)}: ${run(2)}] ${run(15)}`;
}

for (let size = 2; size <= 7; ++size) {
  const reference = referenceCube(size);
  const choose = seededChooser(size);

  test(`size ${size}: apply, simplify and check agree with cubing.js`, () => {
    for (let round = 0; round < 30; ++round) {
      const moves = randomAlgorithm(size, choose);
      const expected = reference(moves);
      assert.equal(cubist("apply", moves, "--size", size), expected, moves);
      assert.equal(reference(cubist("simplify", moves, "--size", size)), expected, moves);
      assert.equal(JSON.parse(cubist("check", expected, "--json")).solvable, true, moves);
    }
  });

  test(`size ${size}: a scramble makes the cube that it says`, () => {
    const lines = cubist("scramble", "--size", size, "--moves", 60, "--count", 10, "--seed", 1, "--json");
    for (const line of lines.split("\n")) {
      const { scramble, cube } = JSON.parse(line);
      assert.equal(cube, reference(scramble), scramble);
    }
  });
}
