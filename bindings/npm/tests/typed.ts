import { apply, check, CubistError, scramble, solve, type Solution, type TableStore } from "cubist";

const tables: TableStore = new Map<string, Uint8Array>();
const cube: string = await apply(await scramble({ seed: 1n, tables }));
const solution: Solution = await solve(cube, { method: "beginner", signal: AbortSignal.abort() });
export const texts: string[] = solution.stages.flatMap(({ steps }) =>
  steps.map(({ text }) => text),
);
await solve(await check(cube, { size: 4 }), { size: 4, method: "reduction", lowercase: "inner" });
export const codeOf = (error: unknown) => (error instanceof CubistError ? error.code.length : 0);

// @ts-expect-error There is no such method.
await solve(cube, { method: "cfop" });
// @ts-expect-error Nor such a size.
await check(cube, { size: 8 });
// @ts-expect-error The moves are one string.
solution.moves.push("R");
