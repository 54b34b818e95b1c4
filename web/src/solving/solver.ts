import { coreCode } from "../core/core";
import { Remote } from "../core/workers";
import type { SolverService } from "./worker";

let worker: Remote<SolverService> | undefined;

/** The solver's worker. The first use starts it, and it makes its tables at once. */
export function solver() {
  if (!worker || worker.broken) {
    worker = new Remote(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    // If this fails, so does the call that someone is waiting for.
    worker.call("start", coreCode).catch(() => undefined);
  }
  return worker;
}
