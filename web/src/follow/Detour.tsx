import { useLayoutEffect } from "preact/hooks";
import { Button } from "../parts/Button";
import { Callout } from "../parts/Callout";
import { methods } from "../solving/types";
import { chooseMethod, solveFromHere } from "../state/search";
import { halfway, type Solution, type Work } from "../state/work";
import { counted } from "../words";

/** For someone halfway through one method who looks at another, which is not for their cube now. */
export function Detour({ work, shown }: { work: Work; shown: Solution }) {
  const followed = halfway(work)?.solution;
  const isDetour = followed !== undefined && followed !== shown;
  // On a phone, the methods are a screen further down.
  useLayoutEffect(() => {
    if (isDetour) scrollTo(0, 0);
  }, [isDetour, shown.method]);
  if (!isDetour) return null;
  const { label } = methods[followed.method];
  return (
    <Callout
      tone="doubt"
      actions={
        <>
          <Button onClick={() => solveFromHere(shown.method)}>Solve from there</Button>
          <Button onClick={() => chooseMethod(followed.method)}>Back to {label}</Button>
        </>
      }
    >
      <strong>
        You are {counted(followed.position, "move")} into {label}.
      </strong>{" "}
      These moves are for the cube as it was before that.
    </Callout>
  );
}
