// The commands that need tables, and so take their time.

import { checkArgument, coreOptions } from "./arguments.js";
import type { Solution } from "./core/engine-types.js";
import { CoreError } from "./core/module.js";
import { CubistError } from "./error.js";
import type { ScrambleOptions, SolveManyOptions, SolveOptions } from "./options.js";
import { publicError, withEngineInTurns } from "./runtime.js";

/** Solves a cube that is given as facelets or as a scramble. */
export async function solve(cube: string, options: SolveOptions = {}): Promise<Solution> {
  checkArgument("cube", cube);
  const others = coreOptions(options, ["signal", "tables", "onImprovement"]);
  const onShorter = options.onImprovement;
  const [outcome] = await withEngineInTurns(options, (engine, caller) =>
    engine.solveMany([cube], others, { ...caller, onShorter }),
  );
  if (outcome instanceof CoreError) throw publicError(outcome);
  return outcome as Solution;
}

/** Solves each cube in turn, within the same limits. A refused cube has its error in its place. */
export async function solveMany(
  cubes: Iterable<string>,
  options: SolveManyOptions = {},
): Promise<(Solution | CubistError)[]> {
  checkArgument("cubes", cubes);
  const list = [...cubes];
  for (const cube of list) checkArgument("cube", cube);
  const others = coreOptions(options, ["signal", "tables"]);
  const outcomes = await withEngineInTurns(options, (engine, caller) =>
    engine.solveMany(list, others, caller),
  );
  return outcomes.map((outcome) => (outcome instanceof CoreError ? publicError(outcome) : outcome));
}

/** Gives a WCA-style scramble: a random state up to the 4×4×4, and random moves above it. */
export async function scramble(options: ScrambleOptions = {}): Promise<string> {
  const [moves = ""] = await scrambleMany(1, options);
  return moves;
}

/** Gives `count` scrambles. One seed fixes them all. */
export async function scrambleMany(
  count: number,
  options: ScrambleOptions = {},
): Promise<string[]> {
  checkArgument("count", count);
  const others = coreOptions(options, ["signal", "tables"]);
  if ("count" in others) {
    throw new CubistError("invalid_argument", "count is the first argument of scrambleMany");
  }
  return withEngineInTurns(options, (engine, caller) =>
    engine.scrambleMany({ ...others, count }, caller),
  );
}
