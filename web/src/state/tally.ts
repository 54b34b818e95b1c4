// The moves that Tightest has saved, over the app's whole life in this browser.

import { countOr, fieldsIn, load, save, type Fields } from "./storage";
import { Store } from "./store";

/** So that the list of cubes stays well within the browser's allowance. */
const mostCubes = 1000;

function stored() {
  const { saved, lengths, cube, length } = load("tally") ?? {};
  if (saved === undefined) return null;
  // The first release knew only the last cube.
  const last = typeof cube === "string" ? { [cube]: length } : {};
  return { saved: countOr(saved, 0), lengths: { ...last, ...fieldsIn(lengths) } };
}

/** `lengths` holds the shortest solution that was counted for each cube. */
export const tally = new Store<{ saved: number; lengths: Fields }>(
  stored() ?? { saved: 0, lengths: {} },
);

/** Shortening a cube again counts only what goes beyond the last time. */
export function countSaving(cube: string, from: number, to: number) {
  // Another tab may have counted too.
  const { saved, lengths } = stored() ?? tally.state;
  const counted = Math.min(from, countOr(lengths[cube], from));
  if (to >= counted) return;
  const recent = Object.entries({ ...lengths, [cube]: to }).slice(-mostCubes);
  tally.set({ saved: saved + counted - to, lengths: Object.fromEntries(recent) });
  save("tally", tally.state);
}
