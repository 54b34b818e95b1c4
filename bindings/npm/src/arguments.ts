// WebAssembly would turn a value of the wrong type into a number, and read it as an address.

import { CubistError } from "./error.js";

type Rule = [test: (value: unknown) => boolean, wanted: string];

const hasMethods = (value: unknown, ...names: string[]) =>
  names.every((name) => typeof Reflect.get(Object(value) as object, name) === "function");
const isWhole = (value: unknown, most: number) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
const text: Rule = [(value) => typeof value === "string", "a string"];

const rules = {
  cube: text,
  moves: text,
  method: text,
  target: text,
  metric: text,
  size: [(value) => value === 2 || value === 3, "2 or 3"],
  maxLength: [(value) => isWhole(value, 2 ** 31 - 1), "a number of moves"],
  seconds: [(value) => typeof value === "number" && value >= 0, "a number, not below 0"],
  seed: [
    (value) =>
      typeof value === "bigint"
        ? BigInt.asUintN(64, value) === value
        : isWhole(value, Number.MAX_SAFE_INTEGER),
    "a whole number from 0 to 2^53 - 1, or a bigint of up to 64 bits",
  ],
  signal: [(value) => hasMethods(value, "throwIfAborted"), "an AbortSignal"],
  tables: [
    (value) => (typeof value === "string" && value !== "") || hasMethods(value, "get", "set"),
    "a folder, or an object with get and set",
  ],
  onImprovement: [(value) => typeof value === "function", "a function"],
} satisfies Record<string, Rule>;

type Name = keyof typeof rules;

export function checkArgument(name: Name, value: unknown) {
  const [test, wanted] = rules[name];
  if (!test(value)) throw new CubistError("invalid_argument", `${name} must be ${wanted}`);
}

export function checkOptions(options: unknown, names: Name[]) {
  if (typeof options !== "object" || options === null) {
    throw new CubistError("invalid_argument", "the options must be an object");
  }
  for (const [given, value] of Object.entries(options)) {
    const name = names.find((name) => name === given);
    if (!name) {
      const message = `there is no option "${given}": choose from ${names.join(", ")}`;
      throw new CubistError("invalid_argument", message);
    }
    if (value !== undefined) checkArgument(name, value);
  }
}
