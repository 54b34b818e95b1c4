// The moves that Tightest has saved, over the app's whole life in this browser.

import { countOr, load, save } from "./storage";
import { Store } from "./store";

const stored = () => {
  const { saved, cube, length } = load("tally") ?? {};
  return saved === undefined ? null : { saved: countOr(saved, 0), cube, length };
};

export const tally = new Store(stored() ?? { saved: 0, cube: undefined, length: undefined });

/** Shortening the same cube again counts only what goes beyond the last time. */
export function countSaving(cube: string, from: number, to: number) {
  // Another tab may have counted too.
  const last = stored() ?? tally.state;
  const counted = last.cube === cube ? Math.min(from, countOr(last.length, from)) : from;
  if (to >= counted) return;
  tally.set({ saved: last.saved + counted - to, cube, length: to });
  save("tally", tally.state);
}
