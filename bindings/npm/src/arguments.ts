// What only JavaScript has. The core checks every other option.

import { CubistError } from "./error.js";

type Rule = [test: (value: unknown) => boolean, wanted: string];

const hasMethods = (value: unknown, ...names: string[]) =>
  names.every((name) => typeof Reflect.get(Object(value) as object, name) === "function");
// WebAssembly would turn a value of another type into a number, and read it as an address.
const text: Rule = [(value) => typeof value === "string", "a string"];
const number: Rule = [(value) => typeof value === "number", "a number"];
const listener: Rule = [(value) => typeof value === "function", "a function"];

const rules = {
  cube: text,
  moves: text,
  scramble: text,
  cubes: [
    (value) => typeof value === "object" && value !== null && Symbol.iterator in value,
    "a list of cubes",
  ],
  count: number,
  seconds: number,
  options: [(value) => typeof value === "object" && value !== null, "an object"],
  signal: [(value) => hasMethods(value, "throwIfAborted"), "an AbortSignal"],
  tables: [
    (value) => (typeof value === "string" && value !== "") || hasMethods(value, "get", "set"),
    "a folder, or an object with get and set",
  ],
  onImprovement: listener,
  onNote: listener,
} satisfies Record<string, Rule>;

type Name = keyof typeof rules;

export function checkArgument(name: Name, value: unknown) {
  const [test, wanted] = rules[name];
  if (!test(value)) throw new CubistError("invalid_argument", `${name} must be ${wanted}`);
}

/** Checks the options that are JavaScript's `own`, and gives the others, which are the core's. */
export function coreOptions(options: object, own: Name[]) {
  checkArgument("options", options);
  const others: Record<string, unknown> = {};
  for (const [given, value] of Object.entries(options)) {
    const name = own.find((name) => name === given);
    if (!name) others[given] = value;
    else if (value !== undefined) checkArgument(name, value);
  }
  return others;
}
