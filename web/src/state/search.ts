// Solving the cube in hand. There is one search at a time, and it ends when the cube changes.

import { sizeOf } from "../core/core";
import { serverFeatures } from "../server";
import { solveOnServer } from "../solving/on-server";
import { solver } from "../solving/solver";
import { isTeaching, type Bound, type Found, type Method, type Progress } from "../solving/types";
import { messageOf, sentence } from "../words";
import { notify } from "./notices";
import { Store } from "./store";
import { countSaving } from "./tally";
import { amend, session, solutionOf, type Solution } from "./work";

export const tightestSeconds = 9;

export interface Search {
  stickers: string;
  method: Method;
  running: boolean;
  /** Of each solution so far. */
  lengths: number[];
  /** When the search proper began, by `performance.now()`. */
  began: number;
  /** How much of its table is built, while that is going on. */
  table: number | null;
  bound: Bound | null;
  onServer: boolean;
}

/** The running search, or what is left to say of the last one. */
export const searching = new Store<{ search: Search | null }>({ search: null });
let controller = new AbortController();

function update(changes: Partial<Search>) {
  const { search } = searching.state;
  if (search) searching.set({ search: { ...search, ...changes } });
}

/** The best solution so far stays. */
export function stopSearch() {
  controller.abort();
  if (searching.state.search?.running) update({ running: false });
}

session.watch(() => {
  const { search } = searching.state;
  if (search && search.stickers !== session.state.work.stickers) {
    controller.abort();
    searching.set({ search: null });
  }
});

function show(stickers: string, method: Method, found: Found) {
  amend({ solution: solutionOf(stickers, method, found), position: 0, following: true });
  update({ lengths: [...(searching.state.search?.lengths ?? []), found.length] });
}

async function shorten(stickers: string, method: Method, first: Found, signal: AbortSignal) {
  let best = first;
  const offer = (found: Found) => {
    if (found.length < best.length) {
      if (method === "tightest") countSaving(stickers, best.length, found.length);
      show(stickers, method, (best = found));
    } else if (found.optimal) {
      amend({ solution: solutionOf(stickers, method, { ...best, optimal: true }) });
    }
  };
  const onReport = (progress: Progress) => {
    if ("found" in progress) offer(progress.found);
    else if ("table" in progress) update({ table: progress.table });
    else if ("note" in progress) notify("info", sentence(progress.note));
    else
      update({ table: null, bound: progress, began: performance.now() - 1e3 * progress.seconds });
  };
  if (method === "optimal" && (await serverFeatures()).includes("solve")) {
    try {
      signal.throwIfAborted();
      update({ onServer: true });
      offer(await solveOnServer(stickers, signal, onReport));
      return;
    } catch (error) {
      signal.throwIfAborted();
      notify("info", `The server could not help (${messageOf(error)}), so this device is solving.`);
      update({ onServer: false, table: null, bound: null });
    }
  }
  offer(await solver().call("solve", { stickers, method }, { signal, onReport }));
}

/** Whether a solution that is already there is a better one to shorten than the quick one. */
const isHeadStart = (earlier: Solution, quick: Found) =>
  !quick.optimal &&
  earlier.length <= quick.length &&
  earlier.steps.every(({ face }) => face !== null);

/** The cube must be legal. */
export async function solve(wanted: Method) {
  const { stickers, solution: earlier } = session.state.work;
  // The 2x2x2 has one method, whose solutions are all shortest.
  const method = sizeOf(stickers) === 2 ? "two-phase" : wanted;
  const shortens = method === "tightest" || method === "optimal";
  controller.abort();
  const { signal } = (controller = new AbortController());
  const timer = method === "tightest" ? setTimeout(stopSearch, 1e3 * tightestSeconds) : undefined;
  const blank = { lengths: [], table: null, bound: null, onServer: false };
  searching.set({
    search: { ...blank, stickers, method, running: true, began: performance.now() },
  });
  signal.addEventListener("abort", () => clearTimeout(timer));
  try {
    const question = { stickers, method: shortens ? "two-phase" : method } as const;
    const quick = await solver().call("solve", question, { signal });
    const first =
      shortens && earlier && isHeadStart(earlier, quick) ? { ...earlier, stages: [] } : quick;
    show(stickers, method, first);
    if (shortens && !first.optimal) await shorten(stickers, method, first, signal);
  } catch (error) {
    if (!signal.aborted) notify("problem", `The cube could not be solved: ${messageOf(error)}.`);
  }
  if (!signal.aborted) stopSearch();
}

/** Links and storage hold only moves. If the method still gives those, its stages come back. */
export async function recoverStages() {
  const { stickers, solution } = session.state.work;
  if (!solution || !isTeaching(solution.method) || sizeOf(stickers) !== 3) return;
  const found = await solver()
    .call("solve", { stickers, method: solution.method })
    .catch(() => null);
  if (found?.moves === solution.moves && session.state.work.solution === solution) {
    amend({ solution: { ...solution, stages: found.stages } });
  }
}
