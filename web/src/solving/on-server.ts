import { jsonLines } from "../server";
import type { Found, Progress } from "./types";

type Line =
  | { event: "table"; fraction: number }
  | { event: "bound"; lower_bound: number; seconds: number }
  | { event: "improved"; solution: string; length: number }
  | { event?: undefined; solution: string; length: number; optimal: boolean; note?: string };

/** How long the server may take over what it answers at once: a status, or a reply's headers. */
const patienceMilliseconds = 10_000;

async function isSearching() {
  try {
    const signal = AbortSignal.timeout(patienceMilliseconds);
    const status = await fetch("api/v1/status", { signal });
    return ((await status.json()) as { searches: number }).searches > 0;
  } catch {
    return false;
  }
}

/** A deep search is silent for minutes, so silence only prompts a look at the server's status. */
class Watchdog {
  private readonly hung = new AbortController();
  private timer = setTimeout(() => this.hung.abort(), patienceMilliseconds);
  private isOff = false;

  /** Aborts when the server hangs, or when `wanted` does. */
  readonly signal = this.hung.signal;

  constructor(wanted: AbortSignal) {
    wanted.addEventListener("abort", () => this.hung.abort());
  }

  heard() {
    clearTimeout(this.timer);
    if (!this.isOff) this.timer = setTimeout(() => void this.check(), patienceMilliseconds);
  }

  stop() {
    this.isOff = true;
    clearTimeout(this.timer);
  }

  private async check() {
    if (await isSearching()) this.heard();
    else this.hung.abort();
  }
}

async function search(stickers: string, watchdog: Watchdog, onReport: (news: Progress) => void) {
  const { signal } = watchdog;
  const response = await fetch("api/v1/solve", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ cube: stickers, method: "optimal", progress: true }),
    signal,
  });
  watchdog.heard();
  for await (const line of jsonLines(response) as AsyncGenerator<Line>) {
    signal.throwIfAborted();
    watchdog.heard();
    if (line.event === "table") {
      onReport({ table: line.fraction });
    } else if (line.event === "bound") {
      onReport({ bound: line.lower_bound, seconds: line.seconds });
    } else {
      const found = { moves: line.solution, length: line.length, optimal: false, stages: [] };
      if (line.event === undefined) {
        if (line.note) onReport({ note: line.note });
        if (line.optimal) return { ...found, optimal: true };
      }
      onReport({ found });
    }
  }
  throw new Error("it stopped before the end");
}

/** A shortest solution, from the tables of the machine that serves the app. */
export async function solveOnServer(
  stickers: string,
  signal: AbortSignal,
  onReport: (progress: Progress) => void,
): Promise<Found> {
  const watchdog = new Watchdog(signal);
  try {
    return await search(stickers, watchdog, onReport);
  } catch (error) {
    // The browser's own words for these would mean nothing to the person who reads them.
    if (error instanceof SyntaxError) throw new Error("its answer could not be read");
    if (error instanceof TypeError || watchdog.signal.aborted) throw new Error("it did not answer");
    throw error;
  } finally {
    watchdog.stop();
  }
}
