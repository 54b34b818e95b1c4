import type { Stage } from "../solving/types";

/** One explained step of a stage, which covers the moves from `first` up to `end`. */
export interface Passage {
  stage: Stage;
  text: string;
  first: number;
  end: number;
}

export function passagesOf(stages: Stage[]): Passage[] {
  let end = 0;
  return stages.flatMap((stage) =>
    stage.steps.map(({ text, count }) => ({ stage, text, first: end, end: (end += count) })),
  );
}
