// After `npm install` of the package: node node.mjs

import { apply, check, CubistError, scramble, solve } from "cubist";

const moves = await scramble({ seed: 1 });
console.log("Scramble:", moves);

const solution = await solve(moves, { maxLength: 20, tables: "tables" });
console.log("Solution:", solution.moves);
console.log("After it:", await apply(solution.moves, { cube: moves }));

const checkerboard = "U2 D2 F2 B2 L2 R2";
const signal = AbortSignal.timeout(60_000);
const pattern = await solve(moves, { target: checkerboard, seconds: 0.2, signal });
console.log("To a checkerboard:", pattern.moves);

try {
  await check("UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB");
} catch (error) {
  if (!(error instanceof CubistError)) throw error;
  console.log(`Refused (${error.code}): ${error.message}`);
}
