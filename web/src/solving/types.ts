export const methods = {
  "two-phase": { label: "Quick", summary: "At most 20 moves, at once" },
  tightest: { label: "Tightest", summary: "Shortens it for up to 9 s" },
  optimal: { label: "Optimal", summary: "The shortest. Can be slow" },
  beginner: { label: "Beginner", summary: "Layer by layer, explained" },
  pochmann: { label: "Old Pochmann", summary: "Blindfolded, with the memo" },
} as const;

export type Method = keyof typeof methods;

export const isMethod = (name: unknown): name is Method =>
  typeof name === "string" && Object.hasOwn(methods, name);
export const isTeaching = (method: Method) => method === "beginner" || method === "pochmann";

export interface Stage {
  name: string;
  purpose: string;
  memo: string | null;
  /** Each explains the next `count` moves. */
  steps: { text: string; count: number }[];
}

/** A solution as a solver gives it. */
export interface Found {
  moves: string;
  length: number;
  /** True only if it was proved that none is shorter. */
  optimal: boolean;
  stages: Stage[];
}

/** No solution is shorter than `bound`, as was proved `seconds` into the search. */
export interface Bound {
  bound: number;
  seconds: number;
}

export type Progress = { found: Found } | { table: number } | Bound | { note: string };
