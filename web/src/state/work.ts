// The cube in hand, and what can be done to it.

import { playbackOf, type Playback } from "../core/core";
import type { Found, Method } from "../solving/types";
import { Store } from "./store";

export interface Solution extends Found, Playback {
  method: Method;
}

/** What a scan left for someone to check. */
export interface Doubts {
  problem: string;
  stickers: number[];
  /** Whole cubes to choose from. */
  readings: string[];
}

/** A solution lives with its stickers, and so cannot outlast an edit. */
export interface Work {
  stickers: string;
  scramble?: string;
  doubts?: Doubts;
  solution?: Solution;
  /** How many of the solution's moves are made. */
  position: number;
  /** Whether the solution is on the screen, and not the editor. */
  following: boolean;
}

const mostUndos = 200;

export const session = new Store<{ work: Work; past: Work[]; future: Work[] }>({
  work: { stickers: "", position: 0, following: false },
  past: [],
  future: [],
});

/** Throws unless the moves solve the cube, so nothing else can be shown as a solution. */
export function solutionOf(stickers: string, method: Method, found: Found): Solution {
  const playback = playbackOf(stickers, found.moves);
  return {
    ...found,
    ...playback,
    method,
    moves: playback.steps.map((step) => step.move).join(" "),
  };
}

/** A change that undo passes over. */
export function amend(changes: Partial<Omit<Work, "stickers">>) {
  session.set({ work: { ...session.state.work, ...changes } });
}

export function setCube(stickers: string, rest: Partial<Work> = {}) {
  const { work, past } = session.state;
  session.set({
    work: { position: 0, following: false, ...rest, stickers },
    past: work.stickers ? [...past.slice(1 - mostUndos), work] : [],
    future: [],
  });
}

/** Giving a doubtful sticker a colour settles it, even if that is the colour that it had. */
export function paint(index: number, colour: string) {
  const { stickers, doubts: before } = session.state.work;
  const left = before?.stickers.filter((other) => other !== index) ?? [];
  const painted = stickers.slice(0, index) + colour + stickers.slice(index + 1);
  if (painted !== stickers) {
    setCube(painted, { doubts: before && left.length ? { ...before, stickers: left } : undefined });
  } else if (before?.stickers.includes(index)) {
    amend({ doubts: left.length ? { ...before, stickers: left } : undefined });
  }
}

export function undo() {
  const { work, past, future } = session.state;
  const last = past.at(-1);
  if (!last) return;
  session.set({
    work: { ...last, following: false },
    past: past.slice(0, -1),
    future: [work, ...future],
  });
}

export function redo() {
  const { work, past, future } = session.state;
  const [next, ...later] = future;
  if (next)
    session.set({ work: { ...next, following: false }, past: [...past, work], future: later });
}
