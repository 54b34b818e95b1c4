// A reload keeps the place. Each tab has its own, and a new tab starts from the latest of all.

import { layoutOf, readStickers } from "../core/core";
import { isMethod } from "../solving/types";
import { recoverStages } from "./search";
import { countOr, load, save, textOr, type Fields } from "./storage";
import { amend, session, setCube, solutionOf, type Doubts, type Work } from "./work";

function fieldsOf({ stickers, scramble, doubts, solution, position, following }: Work): Fields {
  const { method, moves, optimal } = solution ?? {};
  return { cube: stickers, scramble, doubts, method, moves, optimal, position, following };
}

function doubtsFrom(value: unknown): Doubts | undefined {
  const { problem, stickers, readings } = (value ?? {}) as Fields;
  if (!Array.isArray(stickers) || !Array.isArray(readings)) return undefined;
  return {
    problem: textOr(problem, ""),
    stickers: stickers.map(Number),
    readings: readings.map((reading) => readStickers(String(reading))),
  };
}

/** Takes the cube first, so that damage to the rest does not lose it. */
function restore({ cube, scramble, doubts, method, moves, optimal, position, following }: Fields) {
  const stickers = readStickers(textOr(cube, ""));
  setCube(stickers, { scramble: textOr(scramble, undefined) });
  amend({ doubts: doubtsFrom(doubts) });
  if (typeof moves !== "string" || !isMethod(method)) return;
  const found = { moves, length: 0, optimal: optimal === true, stages: [] };
  const solution = solutionOf(stickers, method, found);
  amend({
    solution,
    position: Math.min(countOr(position, 0), solution.steps.length),
    following: following === true,
  });
  void recoverStages();
}

/** Brings back the last work, or starts with a solved cube, and saves every change from now on. */
export function keepWork() {
  try {
    restore(load("work", "sessionStorage") ?? load("work") ?? {});
  } catch {
    if (!session.state.work.stickers) setCube(layoutOf(3).solved);
  }
  session.watch(() => {
    const fields = fieldsOf(session.state.work);
    save("work", fields, "sessionStorage");
    save("work", fields);
  });
}
