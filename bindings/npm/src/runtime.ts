// The one engine, and how calls share it with the event loop.

import createLibrary from "@wasm/library.js";
import libraryUrl from "@wasm/library.wasm?url";
import { Engine, type Caller } from "./core/engine.js";
import { CoreError, Module } from "./core/module.js";
import { nextTurn } from "./core/next-turn.js";
import { CubistError } from "./error.js";
import { folderStore } from "./folder.js";
import type { WorkOptions } from "./options.js";

let started: Promise<Engine> | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

/** The address is a data URL, which a page's security policy may forbid it to fetch. */
export function compileEmbedded(url: string) {
  const text = atob(url.slice(url.indexOf(",") + 1));
  const code = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) code[i] = text.charCodeAt(i);
  return WebAssembly.compile(code);
}

async function start() {
  return new Engine(await Module.start(createLibrary, await compileEmbedded(libraryUrl)));
}

export function publicError({ fault: { code, message, ...details } }: CoreError) {
  return Object.assign(new CubistError(code, message), details);
}

export async function withPublicErrors<Result>(work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    throw error instanceof CoreError ? publicError(error) : error;
  }
}

export function withEngine<Result>(work: (engine: Engine) => Promise<Result>) {
  return withPublicErrors(async () => work(await (started ??= start())));
}

/** For work that takes time. It queues, so one turn of the event loop holds one slice of one call. */
export function withEngineInTurns<Result>(
  { signal, tables }: WorkOptions,
  work: (engine: Engine, caller: Caller) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const store = typeof tables === "string" ? folderStore(tables) : tables;
  const caller: Caller = {
    async pause() {
      await (lastTurn = lastTurn.then(nextTurn));
      signal?.throwIfAborted();
    },
    storeFor: () => store,
    onStoreFailure: (table, error) =>
      console.warn(`cubist: the table ${table} could not be stored: ${String(error)}`),
  };
  // The work itself ends at its next pause, which a slow store could put off.
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason as Error);
    signal?.addEventListener("abort", abort);
    void withEngine((engine) => caller.pause().then(() => work(engine, caller)))
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}
