export type { Repair, Solution, Stage, Step, TableStore } from "./core/engine-types.js";
export { apply, check, isSolved, simplify } from "./cubes.js";
export { CubistError } from "./error.js";
export type {
  ApplyOptions,
  CubeOptions,
  Picture,
  ScanOptions,
  ScrambleOptions,
  Simplified,
  SimplifyOptions,
  SolveManyOptions,
  SolveOptions,
} from "./options.js";
export { scan } from "./scanning.js";
export { scramble, scrambleMany, solve, solveMany } from "./solving.js";
