// The solver, off the page's thread. It keeps its tables for as long as the page is open.

import createCore from "@wasm/core.js";
import { Engine } from "@core/engine";
import type { Solution } from "@core/engine-types";
import { Module } from "@core/module";
import { serve, type Task } from "../core/workers";
import { browserTables } from "./table-store";
import type { Found, Method, Progress } from "./types";

const longestSolution = 20;

/** The other tables are built in less time than it is worth storing them for. */
const isSlowTable = (name: string) => name.startsWith("optimal-");

/** A person follows the moves of the stages, which have rotations and cancel nothing. */
function toFollow({ moves, length, optimal, stages }: Solution): Found {
  return {
    moves: stages.length > 0 ? stages.map((stage) => stage.moves).join(" ") : moves,
    length,
    optimal,
    stages: stages.map(({ name, purpose, memo, steps }) => ({
      name,
      purpose,
      memo,
      steps: steps.map(({ text, moves }) => ({ text, count: moves.match(/\S+/g)?.length ?? 0 })),
    })),
  };
}

let started: Promise<Engine>;

const service = {
  async start(code: WebAssembly.Module, task: Task) {
    started = Module.start(createCore, code).then((module) => new Engine(module));
    // So that the tables are ready for the first real cube.
    await (await started).solve({ cube: "", method: "two-phase" }, task);
  },

  async scramble(size: number, task: Task) {
    return (await started).scramble(size, undefined, task);
  },

  /** Reports each shorter solution, and gives the last. "tightest" goes on until it is stopped. */
  async solve({ stickers, method }: { stickers: string; method: Method }, task: Task<Progress>) {
    const name = method === "tightest" ? "two-phase" : method;
    const question = {
      cube: stickers,
      method: name,
      maxLength: name === "two-phase" ? longestSolution : undefined,
      seconds: method === "tightest" ? Infinity : undefined,
    };
    const note =
      "The browser would not store the 64 MB table, so it will be built again on your next " +
      "visit. Free some space, or allow this site to store data.";
    const engine = await started;
    const solution = await engine.solve(question, {
      pause: () => task.pause(),
      storeFor: (table) => (isSlowTable(table) ? browserTables : undefined),
      onStoreFailure: () => task.report({ note }),
      onBuild: (table, share) => {
        if (isSlowTable(table)) task.report({ table: share });
      },
      onShorter: (shorter) => task.report({ found: toFollow(shorter) }),
      onBound: (bound, seconds) => task.report({ bound, seconds }),
    });
    return toFollow(solution);
  },
};

export type SolverService = typeof service;
serve(service);
