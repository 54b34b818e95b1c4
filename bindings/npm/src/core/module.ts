// Calls into a WebAssembly module, by the rules in bindings/wasm/boundary.hpp.

import type { Repair } from "./engine-types.js";

/** What the core says is wrong. `stickers` are the indices of those in doubt. */
export interface Fault {
  code: string;
  message: string;
  line: number | null;
  column: number | null;
  stickers: number[];
  repair: string | null;
  repairs: Repair[];
}

export class CoreError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

interface Exports {
  HEAPU8: Uint8Array<ArrayBuffer>;
  _malloc(size: number): number;
  _free(address: number): void;
  UTF8ToString(address: number): string;
  GL: {
    registerContext(context: WebGL2RenderingContext, options: { majorVersion: 2 }): number;
    makeContextCurrent(handle: number): void;
    deleteContext(handle: number): void;
  };
}

export type Factory = (options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): object;
}) => Promise<Exports>;

export type Argument = string | number | boolean | null;

export async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`a part of the app could not be fetched (${response.status})`);
  // A plain host may not know the type, and streaming insists on it.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

export class Module {
  private constructor(readonly exports: Exports) {}

  static start(factory: Factory, code: WebAssembly.Module): Promise<Module> {
    return new Promise((resolve, reject) => {
      factory({
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(code, imports).then(done, reject);
          return {};
        },
      }).then((exports) => resolve(new Module(exports)), reject);
    });
  }

  /** A view of the module's memory, good until the next call. */
  bytes(address: number, size: number): Uint8Array<ArrayBuffer> {
    return this.exports.HEAPU8.subarray(address, address + size);
  }

  /** Throws what the core threw, as a `CoreError`. */
  call(name: string, ...values: Argument[]): unknown {
    const owned: number[] = [];
    const pass = (value: Argument) => {
      if (typeof value !== "string") return Number(value);
      // A zero would end the text early, and hide the rest.
      const text = new TextEncoder().encode(value.replaceAll("\0", "\uFFFD") + "\0");
      const address = this.exports._malloc(text.length);
      if (address === 0) throw new Error("there is not enough memory");
      this.bytes(address, text.length).set(text);
      owned.push(address);
      return address;
    };
    try {
      const target = Reflect.get(this.exports, `_${name}`) as (...values: number[]) => number;
      const address = target(...values.map(pass));
      owned.push(address);
      const reply = JSON.parse(this.exports.UTF8ToString(address)) as {
        value?: unknown;
        error?: Fault;
      };
      if (reply.error) throw new CoreError(reply.error);
      return reply.value;
    } finally {
      for (const address of owned) this.exports._free(address);
    }
  }
}
