import type { Solution, TableStore } from "./core/engine-types.js";

export interface SizeOptions {
  /** A scramble is of this size, by default 3. Facelets of another size are refused. */
  size?: 2 | 3 | 4 | 5 | 6 | 7 | undefined;
}

export interface ReadingOptions extends SizeOptions {
  /** Reads cubes as this, whatever they look like. */
  input?: "facelets" | "moves" | "mask" | undefined;
  /** The order of the faces in facelets, such as "ULFRBD", or "rows". By default, URFDLB. */
  order?: string | undefined;
}

export interface NoteOptions {
  /** Hears what the user should know about how the input was read, a sentence at a time. */
  onNote?: ((note: string) => void) | undefined;
}

export interface NotationOptions {
  /** On a big cube, whether r is two layers, as by default, or the second alone. */
  lowercase?: "wide" | "inner" | undefined;
}

export interface CubeOptions extends ReadingOptions, NotationOptions, NoteOptions {}

export interface ApplyOptions extends CubeOptions {
  /** Facelets or a scramble to start from, in place of the solved cube. */
  cube?: string | undefined;
}

export interface SimplifyOptions extends SizeOptions, NotationOptions, NoteOptions {
  /** Also rewrites rotations, wide moves and slices as face turns. */
  noRotations?: boolean | undefined;
}

export interface WorkOptions {
  /** Once it aborts, the promise is rejected with its reason. */
  signal?: AbortSignal | undefined;
  /** Where tables are kept between runs: a store or, in Node, a folder. By default, nowhere. */
  tables?: TableStore | string | undefined;
}

export interface ScrambleOptions extends SizeOptions, WorkOptions {
  /** Of up to 64 bits. It fixes the position on every platform. */
  seed?: number | bigint | undefined;
  /** This many random moves, in place of a random state or of the WCA's number of moves. */
  moves?: number | undefined;
  /** Only positions of this kind: "last-layer", "pll", a case such as "sune", or a mask. */
  subset?: string | undefined;
  /** Keeps within the group of these moves, as in "R,U". */
  faces?: string | undefined;
}

export interface SolveManyOptions extends ReadingOptions, NotationOptions, WorkOptions {
  /** By default "two-phase", which means "reduction" for sizes 4 to 7. */
  method?:
    "two-phase" | "optimal" | "beginner" | "pochmann" | "reduction" | "cfop" | "roux" | undefined;
  /** The pattern to reach, in place of the solved cube. */
  target?: string | undefined;
  metric?: "htm" | "qtm" | "axial" | "axial-qtm" | "stm" | undefined;
  /** Turns only these, as in "U,R,F2" or "R,U,M,r,y". */
  faces?: string | undefined;
  /** No longer solution will do. */
  maxLength?: number | undefined;
  /** Keeps shortening the solution for this long, or until it is proved shortest. */
  seconds?: number | undefined;
  /** Lists every shortest solution. A 3×3×3 needs the optimal method for that. */
  all?: boolean | undefined;
  /** Reaches only this, in the fewest moves: a name such as "cross", or a mask. */
  goal?: string | undefined;
  /** Compares the goal on these colours or faces, as in "white,yellow", or on "any". */
  on?: string | undefined;
  /** Lists this many of the shortest solutions. */
  count?: number | undefined;
  /** Lists every solution of at most this many moves. */
  upTo?: number | undefined;
  /** The order of a list. By default, "length". */
  rank?: "length" | "fingers" | undefined;
  /** Lists no solution that meets the goal before its end. */
  direct?: boolean | undefined;
  /** Leaves the last turn of U undone. */
  freeAuf?: boolean | undefined;
  /** Brackets are moves on the inverse, and a step may use either side. */
  niss?: boolean | undefined;
  /** Also brings the centres upright, which are turned as the scramble leaves them. */
  picture?: boolean | undefined;
  /** The same, with the centres turned from upright by this, as in "U,R2,F'". */
  centres?: string | undefined;
  /** The first colour or face of the beginner method or of CFOP, such as "white" or "D". */
  cross?: string | undefined;
  /** The bottom of Roux's blocks, or the bottom and the left, as in "white,blue". */
  block?: string | undefined;
  /** The Pochmann method's buffers, by place or letter, such as "UR" and "LUB". */
  edgeBuffer?: string | undefined;
  cornerBuffer?: string | undefined;
  /** Its 24 letters in Speffz order, or 48: edges, then corners. */
  letters?: string | undefined;
  /** Where it starts new cycles first, as in "UF,UB". */
  edgeBreaks?: string | undefined;
  cornerBreaks?: string | undefined;
}

export interface SolveOptions extends SolveManyOptions {
  /** Hears of each solution that is shorter than the last. */
  onImprovement?: ((solution: Solution) => void) | undefined;
}

export interface AnalyseOptions extends ReadingOptions, WorkOptions {
  /** Reads the solution as this method, in place of the one that fits. */
  method?: "cfop" | "roux" | undefined;
}

export interface ScanOptions extends NoteOptions {
  /** A cube of another size is refused. */
  size?: 2 | 3 | 4 | 5 | 6 | 7 | undefined;
}

export interface HandScanOptions extends NoteOptions {
  /** It is detected if it is not given. */
  size?: 2 | 3 | undefined;
}

/** Rows of pixels from the top, in RGBA or RGB. A canvas's `ImageData` is one. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface Simplified {
  moves: string;
  /** In face turns. */
  length: number;
  lengths: Record<"htm" | "qtm" | "axial" | "axial-qtm" | "stm", number>;
}
