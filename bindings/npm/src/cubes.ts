// The commands that need no tables.

import { checkArgument, coreOptions } from "./arguments.js";
import type {
  ApplyOptions,
  CubeOptions,
  NoteOptions,
  Simplified,
  SimplifyOptions,
} from "./options.js";
import { withEngine } from "./runtime.js";

/** Of each command's JSON, what is used here. */
interface Answers {
  check: { facelets: string; solved: boolean };
  apply: { cube: string };
  simplify: Simplified;
}

async function answer<Name extends keyof Answers>(name: Name, text: string, options: NoteOptions) {
  checkArgument(name === "check" ? "cube" : "moves", text);
  const others = coreOptions(options, ["onNote"]);
  const reply = await withEngine((engine) => engine.answer(name, text, others));
  for (const note of (reply as { notes?: string[] }).notes ?? []) options.onNote?.(note);
  return reply as Answers[Name];
}

/** Gives a cube's facelets, with any "?" filled in, or throws why it cannot be solved. */
export async function check(cube: string, options: CubeOptions = {}): Promise<string> {
  return (await answer("check", cube, options)).facelets;
}

/** Whether every face shows one colour. It throws what `check` does. */
export async function isSolved(cube: string, options: CubeOptions = {}): Promise<boolean> {
  return (await answer("check", cube, options)).solved;
}

/** Gives the facelets after some moves, in fixed space: slices and rotations move the centres. */
export async function apply(moves: string, options: ApplyOptions = {}): Promise<string> {
  return (await answer("apply", moves, options)).cube;
}

/** Merges and cancels moves. */
export async function simplify(moves: string, options: SimplifyOptions = {}): Promise<Simplified> {
  const result = await answer("simplify", moves, options);
  return { moves: result.moves, length: result.length, lengths: result.lengths };
}
