import type { Solution, TableStore } from "./core/engine-types.js";

export interface CubeOptions {
  /** A scramble is of this size, by default 3. Facelets of the other size are refused. */
  size?: 2 | 3 | undefined;
}

export interface ApplyOptions extends CubeOptions {
  /** Facelets or a scramble to start from, in place of the solved cube. */
  cube?: string | undefined;
}

export interface WorkOptions extends CubeOptions {
  /** Once it aborts, the promise is rejected with its reason. */
  signal?: AbortSignal | undefined;
  /** Where tables are kept between runs: a store or, in Node, a folder. By default, nowhere. */
  tables?: TableStore | string | undefined;
}

export interface ScrambleOptions extends WorkOptions {
  /** Of up to 64 bits. It fixes the position on every platform. */
  seed?: number | bigint | undefined;
}

export interface SolveOptions extends WorkOptions {
  method?: "two-phase" | "optimal" | "beginner" | "pochmann" | undefined;
  /** The pattern to reach, in place of the solved cube. */
  target?: string | undefined;
  metric?: "htm" | "qtm" | "axial" | "axial-qtm" | undefined;
  /** No longer solution will do. */
  maxLength?: number | undefined;
  /** Keeps shortening the solution for this long, or until it is proved shortest. */
  seconds?: number | undefined;
  /** Hears of each solution that is shorter than the last. */
  onImprovement?: ((solution: Solution) => void) | undefined;
}
