// The cube in hand, and what can be done to it.

import { differences, playbackOf, type Playback } from "../core/core";
import type { Found, Method } from "../solving/types";
import { rearranged, settled, type Doubts, type Rearrangement } from "./doubts";
import { Topic } from "./notices";
import { Store } from "./store";

export interface Solution extends Found, Playback {
  method: Method;
  /** How many of its moves are made. */
  position: number;
  /** Whether the position was reached by taking the next move back. */
  undoing: boolean;
}

/** Solutions live with their stickers, and so cannot outlast an edit. */
export interface Work {
  stickers: string;
  scramble?: string;
  doubts?: Doubts;
  /** At most one for each method. The first is the one that was shown last. */
  solutions: Solution[];
  /** The method whose moves were last stepped through, which is where the real cube is. */
  followed?: Method;
  /** Whether the first solution is on the screen, and not the editor. */
  following: boolean;
}

export const mostUndos = 200;

export const session = new Store<{ work: Work; past: Work[]; future: Work[] }>({
  work: { stickers: "", solutions: [], following: false },
  past: [],
  future: [],
});

/** How the cube in hand arrived, or why another did not. The next cube ends it. */
export const arrival = new Topic();

/** Throws unless the moves solve the cube, so nothing else can be shown as a solution. */
export function solutionOf(stickers: string, method: Method, found: Found): Solution {
  const playback = playbackOf(stickers, found.moves);
  const moves = playback.steps.map((step) => step.move).join(" ");
  return { ...found, ...playback, method, moves, position: 0, undoing: false };
}

export const solutionBy = (method: Method | undefined, work = session.state.work) =>
  work.solutions.find((solution) => solution.method === method);

/** The solution that someone is in the middle of, if there is one. */
export function halfway(work: Work) {
  const solution = solutionBy(work.followed, work);
  const step = solution?.steps[solution.position - 1];
  return step && solution.position < solution.steps.length ? { solution, step } : undefined;
}

/** A change that undo passes over. */
export function amend(changes: Partial<Omit<Work, "stickers">>) {
  session.set({ work: { ...session.state.work, ...changes } });
}

/** Makes it the first solution, in place of any other by its method. */
export function keepSolution(solution: Solution, changes: Partial<Work> = {}) {
  const others = session.state.work.solutions.filter(({ method }) => method !== solution.method);
  amend({ ...changes, solutions: [solution, ...others] });
}

export const showSolution = (solution: Solution) => keepSolution(solution, { following: true });

export function setCube(stickers: string, rest: Partial<Work> = {}) {
  const { work, past } = session.state;
  arrival.clear();
  session.set({
    work: { solutions: [], following: false, ...rest, stickers },
    past: work.stickers ? [...past.slice(1 - mostUndos), work] : [],
    future: [],
  });
}

/** Doubts stay, except about the stickers that change. */
export function recolour(next: string) {
  const { stickers, doubts } = session.state.work;
  setCube(next, { doubts: settled(doubts, differences(stickers, next)) });
}

/** Giving a doubtful sticker a colour settles it, even if that is the colour that it had. */
export function paint(index: number, colour: string) {
  const { stickers, doubts } = session.state.work;
  if (stickers[index] === colour) amend({ doubts: settled(doubts, [index]) });
  else recolour(stickers.slice(0, index) + colour + stickers.slice(index + 1));
}

export function rearrange(change: Rearrangement) {
  const { stickers, doubts } = session.state.work;
  setCube(change(stickers), { doubts: doubts && rearranged(doubts, stickers.length, change) });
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
