// Solving a slice of time at a time, for the app's worker and for the npm package.

import type { Solution, TableStore } from "./engine-types.js";
import type { Argument, Module } from "./module.js";

const sliceMilliseconds = 10;

export interface Question {
  cube: string;
  method: string;
  size?: number;
  metric?: string;
  target?: string;
  maxLength?: number;
  /** Keeps shortening the solution for this long. */
  seconds?: number;
}

export interface Caller {
  /** Lets other events in, then throws if the work is no longer wanted. */
  pause(): Promise<void>;
  storeFor?(table: string): TableStore | undefined;
  /** The work goes on without the store. */
  onStoreFailure?(table: string, error: unknown): void;
  onBuild?(table: string, share: number): void;
  onShorter?(solution: Solution): void;
  onBound?(bound: number, seconds: number): void;
}

interface MissingTable {
  name: string;
  size: number;
}

interface News {
  over: boolean;
  bound: number;
  shorter: Solution | null;
}

/** It keeps its tables for as long as it lives. Any number of calls may be under way. */
export class Engine {
  private readonly address: number;
  private readonly supplying = new Map<string, Promise<void>>();

  constructor(readonly module: Module) {
    this.address = module.call("engine_create") as number;
  }

  async scramble(size: number, seed: bigint | undefined, caller: Caller) {
    const halves =
      seed === undefined
        ? crypto.getRandomValues(new Uint32Array(2))
        : [Number(seed >> 32n), Number(seed & 0xffffffffn)];
    return (await this.callWithTables(caller, "engine_scramble", size, ...halves)) as string;
  }

  async solve(question: Question, caller: Caller) {
    const { cube, size = 0, method, metric = "htm", target = null, maxLength = -1 } = question;
    const values = [cube, size, method, metric, target, maxLength, question.seconds ?? -1];
    const job = (await this.callWithTables(caller, "search_start", ...values)) as number;
    try {
      await this.search(job, question.seconds ?? Infinity, caller);
      return this.module.call("search_finish", job) as Solution;
    } finally {
      this.module.call("search_free", job);
    }
  }

  private async search(job: number, allowedSeconds: number, caller: Caller) {
    const began = performance.now();
    let knownBound = 0;
    let ending = false;
    for (;;) {
      const news = this.module.call("search_advance", job, sliceMilliseconds) as News;
      const seconds = (performance.now() - began) / 1000;
      if (news.shorter) caller.onShorter?.(news.shorter);
      if (news.over) return;
      if (news.bound > knownBound) caller.onBound?.((knownBound = news.bound), seconds);
      if (!ending && seconds >= allowedSeconds) {
        ending = true;
        this.module.call("search_wrap_up", job);
      }
      await caller.pause();
    }
  }

  private call(name: string, ...values: Argument[]) {
    return this.module.call(name, this.address, ...values);
  }

  private async callWithTables(caller: Caller, name: string, ...values: Argument[]) {
    for (;;) {
      const reply = this.call(name, ...values) as { result?: unknown; missing?: MissingTable };
      const table = reply.missing;
      if (!table) return reply.result;
      const other = this.supplying.get(table.name);
      if (other) {
        // If that caller gives up, this one goes on where the build stopped.
        await other.catch(() => undefined);
      } else {
        const own = this.supply(table, caller).finally(() => this.supplying.delete(table.name));
        this.supplying.set(table.name, own);
        await own;
      }
      await caller.pause();
    }
  }

  private async supply({ name, size }: MissingTable, caller: Caller) {
    const store = caller.storeFor?.(name);
    // A table that cannot be read is only missing.
    const stored = await Promise.resolve()
      .then(() => store?.get(name))
      .catch(() => undefined);
    await caller.pause();
    if (stored?.byteLength === size) {
      this.module.bytes(this.call("table_reserve", name) as number, size).set(stored);
      if (this.call("table_adopt", name)) return;
    }
    await this.build(name, caller);
    try {
      await store?.set(name, this.copyOf(name, size));
    } catch (error) {
      caller.onStoreFailure?.(name, error);
    }
  }

  private async build(name: string, caller: Caller) {
    let deadline = performance.now() + sliceMilliseconds;
    let share: number;
    let reported = -1;
    while ((share = this.call("table_build", name) as number) < 1) {
      if (performance.now() < deadline) continue;
      if (share - reported >= 0.01) caller.onBuild?.(name, (reported = share));
      await caller.pause();
      deadline = performance.now() + sliceMilliseconds;
    }
  }

  private copyOf(name: string, size: number) {
    const copy = new Uint8Array(size);
    let offset = 0;
    for (const part of this.call("table_parts", name) as { address: number; size: number }[]) {
      copy.set(this.module.bytes(part.address, part.size), offset);
      offset += part.size;
    }
    return copy;
  }
}
