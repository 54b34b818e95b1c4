import type { Repair } from "./core/engine-types.js";

/** Why a call failed. `message` is a sentence for the user. */
export class CubistError extends Error {
  override readonly name = "CubistError";
  /** Where notation went wrong, from 1. */
  readonly line: number | null = null;
  readonly column: number | null = null;
  /** The indices of the facelets in doubt, from 0. */
  readonly stickers: number[] = [];
  /** The likeliest legal facelets. */
  readonly repair: string | null = null;
  /** Every repair that works, the likeliest first. */
  readonly repairs: Repair[] = [];
  /** The readings of an unsure or ambiguous scan, the likeliest first. */
  readonly candidates: string[] = [];
  /** For each candidate, its colours where the message says to look, or else empty. */
  readonly clues: string[] = [];

  constructor(
    /** Stable, such as "twisted_corner". */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
