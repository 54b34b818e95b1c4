export interface Scan {
  status: "sure" | "unsure" | "ambiguous" | "illegal" | "incomplete";
  stickers: string;
  doubtful: number[];
  candidates: string[];
  /** Why it is not sure. */
  problem: string;
  looksMirrored: boolean;
  /** Six faces were read, but no one cube has them. `stickers` is what was seen. */
  notOneCube: boolean;
  /** If it is ambiguous, how to hold the cube and which stickers tell the candidates apart. */
  lookAt: string;
  differing: number[];
  /** For each candidate, the colours of those stickers. One in a rare scheme has none. */
  clues: string[];
  mirroredCandidates: boolean[];
}

export interface PhotoReport {
  /** The face's stickers as photographed, or empty. */
  colours: string;
  /** What is wrong, in words that follow the photo's name, or empty. */
  complaint: string;
}

export interface PhotoScan {
  scan: Scan;
  photos: PhotoReport[];
}

/** What the scanner makes of one frame of video. */
export interface LiveView {
  state: "searching" | "too_dark" | "holding" | "captured" | "seen" | "finished";
  /** The corners of each sticker in view, in the frame's pixels. */
  cells: [number, number][][];
  steadiness: number;
  /** The slot that the next capture fills. */
  next: number | null;
  turn: "any" | "left" | "down" | "half_down";
  advice: string;
}
