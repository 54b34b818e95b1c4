// Moving patches about, in the frame's own pixels. They never leave the frame.

import type { Area, Frame } from "./types";

export interface Patch {
  /** The place, with a number if several patches lie on it. */
  name: string;
  place: string;
  area: Area;
}

export type Delta = [x: number, y: number];

export const listOf = (patches: Record<string, Area[]>): Patch[] =>
  Object.entries(patches).flatMap(([place, areas]) =>
    areas.map((area, i) => ({ name: areas.length > 1 ? `${place}.${i + 1}` : place, place, area })),
  );

/** The places whose patches differ, as the server takes them. */
export function changesOf(patches: Patch[], saved: Patch[]) {
  const changed = patches.filter(({ area }, i) => area.join() !== saved[i]?.area.join());
  const areasOn = (place: string) =>
    patches.flatMap((one) => (one.place === place ? [one.area] : []));
  return Object.fromEntries(changed.map(({ place }) => [place, areasOn(place)]));
}

const within = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(Math.round(value), most));

/** Moves the one at `index`, or all of them as far as all can go. */
export function moved(patches: Patch[], index: number | "all", delta: Delta, frame: Frame) {
  const moves = (i: number) => index === "all" || i === index;
  let [dx, dy] = delta;
  for (const { area } of patches.filter((_, i) => moves(i))) {
    const [x, y, width, height] = area;
    dx = within(dx, Math.ceil(-x), Math.floor(frame[0] - width - x));
    dy = within(dy, Math.ceil(-y), Math.floor(frame[1] - height - y));
  }
  return patches.map((patch, i): Patch => {
    const [x, y, width, height] = patch.area;
    return moves(i) ? { ...patch, area: [x + dx, y + dy, width, height] } : patch;
  });
}

export function resized(patches: Patch[], index: number, [dx, dy]: Delta, frame: Frame) {
  return patches.map((patch, i): Patch => {
    const [x, y, width, height] = patch.area;
    const area: Area = [
      x,
      y,
      within(width + dx, 1, frame[0] - x),
      within(height + dy, 1, frame[1] - y),
    ];
    return i === index ? { ...patch, area } : patch;
  });
}

/** Patches are smaller than a finger, so a press takes the nearest. */
export function nearest(patches: Patch[], [px, py]: Delta) {
  const distances = patches.map(({ area: [x, y, width, height] }) =>
    Math.hypot(Math.max(x - px, px - x - width, 0), Math.max(y - py, py - y - height, 0)),
  );
  return distances.indexOf(Math.min(...distances));
}
