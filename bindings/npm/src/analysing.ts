import type { Analysis } from "./analysis-types.js";
import { checkArgument, coreOptions } from "./arguments.js";
import { CubistError } from "./error.js";
import type { AnalyseOptions } from "./options.js";
import { withEngineInTurns } from "./runtime.js";

function inCamelCase(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inCamelCase);
  if (typeof value !== "object" || value === null) return value;
  const spell = (name: string) => name.replace(/_(.)/g, (_, first: string) => first.toUpperCase());
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [spell(name), inCamelCase(inner)]),
  );
}

/**
 * Finds the method, stages and cases of a solve, and the best there was for each stage. Without a
 * `solution`, that follows the scramble on the next lines.
 */
export async function analyse(
  scramble: string,
  solution?: string,
  options: AnalyseOptions = {},
): Promise<Analysis> {
  checkArgument("scramble", scramble);
  const others = coreOptions(options, ["signal", "tables"]);
  if ("solution" in others) {
    throw new CubistError("invalid_argument", "solution is the second argument of analyse");
  }
  const answer = await withEngineInTurns(options, (engine, caller) =>
    engine.analyse(scramble, { ...others, solution }, caller),
  );
  return inCamelCase(answer) as Analysis;
}
