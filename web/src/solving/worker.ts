// The solver, off the page's thread. It keeps its tables for as long as the page is open.

import createCore from "@wasm/core.js";
import { Module, type Argument } from "../core/module";
import { serve, type Task } from "../core/workers";
import { readTable, writeTable } from "./table-store";
import type { Found, Method, Progress } from "./types";

const longestSolution = 20;
const sliceMilliseconds = 20;

class Engine {
  private readonly address: number;
  private hasStoredTable = false;

  constructor(private readonly module: Module) {
    this.address = module.call("engine_create") as number;
  }

  call(name: string, ...values: Argument[]) {
    return this.module.call(name, this.address, ...values);
  }

  /** Loads the optimal method's table, or builds it. A cancelled build goes on next time. */
  async obtainStoredTable(task: Task<Progress>) {
    if (this.hasStoredTable) return;
    const { name, version, size } = this.module.call("table_describe") as {
      name: string;
      version: number;
      size: number;
    };
    const stored = await readTable(name).catch(() => undefined);
    await task.pause();
    if (stored?.version === version && stored.bytes.length === size) {
      this.module.bytes(this.call("table_reserve") as number, size).set(stored.bytes);
      this.hasStoredTable = this.call("table_adopt", stored.checksum) as boolean;
      if (this.hasStoredTable) return;
    }
    let done: number;
    while ((done = this.call("table_build") as number) < 1) {
      task.report({ table: done });
      await task.pause();
    }
    this.hasStoredTable = true;
    const { address, checksum } = this.call("table_contents") as {
      address: number;
      checksum: string;
    };
    const bytes = this.module.bytes(address, size).slice();
    await writeTable(name, { version, checksum, bytes }).catch(() => {
      task.report({
        note:
          "The browser would not store the 64 MB table, so it will be built again on your next " +
          "visit. Free some space, or allow this site to store data.",
      });
    });
    await task.pause();
  }
}

let started: Promise<Engine>;

const service = {
  async start(code: WebAssembly.Module) {
    started = Module.start(createCore, code).then((module) => new Engine(module));
    (await started).call("engine_prepare", "two-phase", 3);
  },

  async scramble(size: number) {
    const seed = crypto.getRandomValues(new Uint32Array(2));
    return (await started).call("engine_scramble", size, ...seed) as string;
  },

  /** Reports each shorter solution, and gives the last. "tightest" goes on until it is stopped. */
  async solve({ stickers, method }: { stickers: string; method: Method }, task: Task<Progress>) {
    const engine = await started;
    if (method === "optimal") await engine.obtainStoredTable(task);
    const name = method === "tightest" ? "two-phase" : method;
    const limit = name === "two-phase" ? longestSolution : 0;
    engine.call("engine_start", stickers, name, limit, method === "tightest");

    const began = performance.now();
    let known = { length: Infinity, bound: 0 };
    for (;;) {
      const { over, bound, best } = engine.call("engine_advance", sliceMilliseconds) as {
        over: boolean;
        bound: number;
        best: Found | null;
      };
      if (over && best) return best;
      if (over) throw new Error("no solution was found");
      if (best && best.length < known.length) task.report({ found: best });
      if (bound > known.bound) task.report({ bound, seconds: (performance.now() - began) / 1000 });
      known = { length: best?.length ?? Infinity, bound };
      await task.pause();
    }
  },
};

export type SolverService = typeof service;
serve(service);
