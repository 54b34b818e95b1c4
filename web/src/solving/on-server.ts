import { jsonLines } from "../server";
import type { Found, Progress } from "./types";

type Line =
  | { event: "table"; fraction: number }
  | { event: "bound"; lower_bound: number; seconds: number }
  | { event: "improved"; solution: string; length: number }
  | { event?: undefined; solution: string; length: number; optimal: boolean; note?: string };

/** A shortest solution, from the tables of the machine that serves the app. */
export async function solveOnServer(
  stickers: string,
  signal: AbortSignal,
  onReport: (progress: Progress) => void,
): Promise<Found> {
  const response = await fetch("api/v1/solve", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ cube: stickers, method: "optimal", progress: true }),
    signal,
  });
  for await (const line of jsonLines(response) as AsyncGenerator<Line>) {
    signal.throwIfAborted();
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
