import { analyse, apply, check, CubistError, scramble, solve } from "cubist";
import type { Solution, TableStore } from "cubist";

const tables: TableStore = new Map<string, Uint8Array>();
const cube: string = await apply(await scramble({ seed: 1n, tables }));
const solution: Solution = await solve(cube, { method: "beginner", signal: AbortSignal.abort() });
export const texts: string[] = solution.stages.flatMap(({ steps }) =>
  steps.map(({ text }) => text),
);
await solve(await check(cube, { size: 4 }), { size: 4, method: "reduction", lowercase: "inner" });
const { places = [] } = await solve(cube, { goal: "cross", on: "any", metric: "stm" });
export const colours: string[] = places.map((place) => place.colours);
export const best: number | undefined = (await analyse(cube, "R")).stages[0]?.best?.faceTurns;
export const codeOf = (error: unknown) => (error instanceof CubistError ? error.code.length : 0);

// @ts-expect-error There is no such method.
await solve(cube, { method: "petrus" });
// @ts-expect-error Nor such a size.
await check(cube, { size: 8 });
// @ts-expect-error The moves are one string.
solution.moves.push("R");
