export interface CountedMoves {
  moves: string;
  sliceTurns: number;
  faceTurns: number;
}

/** The shortest known way through a stage, from the same position and grip. */
export interface Best extends CountedMoves {
  /** A search, the usual algorithm for the case, or the person's own moves. */
  source: "search" | "sheet" | "own";
  /** What it solves, which may be another pair than the person's. */
  pieces: string | null;
  /** True only if it was proved that the stage's moves allow nothing shorter. */
  optimal: boolean;
  /** In face turns, or for Roux in slice turns. */
  lowerBound: number;
}

/** One algorithm of a stage that took two. */
export interface Look extends CountedMoves {
  case: string;
}

/** A part of a person's solution. */
export interface AnalysedStage extends CountedMoves {
  name: string;
  /** By their colours, such as "green-red pair". */
  pieces: string | null;
  /** Such as "OLL 27 (Sune)". */
  case: string | null;
  finished: boolean;
  skipped: boolean;
  /** Whether its last move and the next stage's first were made as one. */
  cancels: boolean;
  /** Empty unless there were two. */
  looks: Look[];
  best: Best | null;
}

/** One change of one move, with which the solution solves the cube. */
export interface Correction {
  /** Which move, from 1. */
  number: number;
  written: string | null;
  meant: string | null;
  text: string;
}

/** What a solution leaves undone. Its moves finish the cube. */
export interface Remainder extends CountedMoves {
  /** The last stage that was finished. */
  reached: string | null;
  pieces: string[];
  correction: Correction | null;
}

export interface Analysis extends CountedMoves {
  /** The facelets where it starts. */
  cube: string;
  method: "cfop" | "roux" | null;
  solved: boolean;
  /** The rotations before the first turn. */
  inspection: string;
  stages: AnalysedStage[];
  left: Remainder | null;
  /** What to know about how the scramble was read. */
  notes?: string[];
}
