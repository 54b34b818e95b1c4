import { Button } from "../parts/Button";
import { Icon } from "../parts/Icon";
import type { Solution } from "../state/work";
import { capitalised } from "../words";
import { passagesOf } from "./passages";

interface Props {
  solution: Solution;
  position: number;
  /** A screen reader cannot keep up with a solution that is playing. */
  announced: boolean;
  onReplay: () => void;
}

export function Instruction({ solution, position, announced, onReplay }: Props) {
  const { steps, stages, hold } = solution;
  const step = steps[position - 1];
  const passage = passagesOf(stages).find(({ first, end }) => first < position && position <= end);
  return (
    <div
      class="instruction"
      role="status"
      aria-live={announced ? "polite" : "off"}
      aria-atomic="false"
    >
      <div class="current" aria-atomic="true">
        <span class="symbol">{step?.move ?? <Icon name="cube" />}</span>
        <p>
          <small>
            {step ? `Move ${position} of ${steps.length}` : "Before you start"}
            {position === steps.length && <strong> · and it is solved</strong>}
          </small>{" "}
          {step ? `${step.words}.` : hold}
        </p>
        {step && (
          <Button kind="quiet" icon="again" label="Show this move again" onClick={onReplay} />
        )}
      </div>
      {stages.length > 0 && (
        <p class="lesson">
          {passage ? (
            <>
              <strong>{capitalised(passage.stage.name)}.</strong> {passage.text}
            </>
          ) : (
            "Each step is explained here as you reach it."
          )}
        </p>
      )}
    </div>
  );
}
