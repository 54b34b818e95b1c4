import type { Solution } from "./core/engine-types.js";
import { checkArgument, checkOptions } from "./arguments.js";
import type { ApplyOptions, CubeOptions, ScrambleOptions, SolveOptions } from "./options.js";
import { withEngine, withEngineInTurns } from "./runtime.js";

export type { Solution, Stage, Step, TableStore } from "./core/engine-types.js";
export { CubistError } from "./error.js";
export type { ApplyOptions, CubeOptions, ScrambleOptions, SolveOptions } from "./options.js";

const workOptions = ["size", "signal", "tables"] as const;
const searchOptions = ["method", "target", "metric", "maxLength", "seconds"] as const;

/** Solves a cube that is given as facelets or as a scramble. */
export async function solve(cube: string, options: SolveOptions = {}): Promise<Solution> {
  checkArgument("cube", cube);
  checkOptions(options, [...searchOptions, ...workOptions, "onImprovement"]);
  const question = { ...options, cube, method: options.method ?? "two-phase" };
  return withEngineInTurns(options, (engine, caller) =>
    engine.solve(question, { ...caller, onShorter: question.onImprovement }),
  );
}

/** Gives a WCA-style random-state scramble. */
export async function scramble(options: ScrambleOptions = {}): Promise<string> {
  checkOptions(options, ["seed", ...workOptions]);
  const { size = 3, seed } = options;
  return withEngineInTurns(options, (engine, caller) =>
    engine.scramble(size, seed === undefined ? undefined : BigInt(seed), caller),
  );
}

/** Gives a cube's facelets, with any "?" filled in, or throws why it cannot be solved. */
export async function check(cube: string, options: CubeOptions = {}): Promise<string> {
  checkArgument("cube", cube);
  checkOptions(options, ["size"]);
  const { size = 0 } = options;
  return withEngine(({ module }) => module.call("cube_check", cube, size) as string);
}

/** Gives the facelets after some moves, in fixed space: slices and rotations move the centres. */
export async function apply(moves: string, options: ApplyOptions = {}): Promise<string> {
  checkArgument("moves", moves);
  checkOptions(options, ["cube", "size"]);
  const start = await check(options.cube ?? "", { size: options.size });
  return withEngine(({ module }) => module.call("cube_apply", start, moves) as string);
}
