// What a scan left for someone to check, and what becomes of it as the cube is edited.

export interface Doubts {
  /** Why the scan was not sure, or empty. */
  problem: string;
  stickers: number[];
  /** Whole cubes to choose from. */
  readings: string[];
  /** For each reading, what tells it from the others. */
  clues: string[];
  /** For each reading, whether it looks mirrored. */
  mirrors: boolean[];
  /** Whether the colours lie as they do in a mirror. */
  mirrored: boolean;
}

/** Moves stickers about, whatever their symbols. */
export type Rearrangement = (stickers: string) => string;

const unlessEmpty = (doubts: Doubts) =>
  doubts.problem || doubts.mirrored || doubts.stickers.length > 0 ? doubts : undefined;

/** Once someone has given these stickers a colour. Settling the last one answers the problem. */
export function settled(doubts: Doubts | undefined, indices: number[]) {
  if (!doubts?.stickers.some((index) => indices.includes(index))) return doubts;
  const stickers = doubts.stickers.filter((index) => !indices.includes(index));
  return unlessEmpty({ ...doubts, stickers, problem: stickers.length > 0 ? doubts.problem : "" });
}

/** Each mark goes with its sticker. The clues name places, and so no longer hold. */
export function rearranged(doubts: Doubts, count: number, rearrange: Rearrangement): Doubts {
  const marks = Array.from({ length: count }, (_, i) => (doubts.stickers.includes(i) ? "!" : "."));
  const moved = rearrange(marks.join("")).split("");
  return {
    ...doubts,
    stickers: moved.flatMap((mark, index) => (mark === "!" ? index : [])),
    readings: doubts.readings.map(rearrange),
    clues: [],
  };
}

/** Once the cube has been flipped, or someone has said that its colours really lie that way. */
export const unmirrored = (doubts: Doubts | undefined) =>
  doubts && unlessEmpty({ ...doubts, mirrored: false, mirrors: [] });
