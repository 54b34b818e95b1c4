import { useEffect, useState } from "preact/hooks";
import { CubeView } from "../parts/CubeView";
import { Recovery } from "./Recovery";
import { fractionOf } from "./status";
import { movesOf, type Robot, type Turning } from "./types";

const turnMilliseconds = 150;

/** Opposite faces finish together, and the 3D cube animates only one move at a time. */
function LiveCube({ turning }: { turning: Turning }) {
  const { from, moves, done } = turning;
  const [made, setMade] = useState(done);
  useEffect(() => {
    if (made === done) return;
    const next = done > made && done - made <= 4 ? made + 1 : done;
    const timer = setTimeout(() => setMade(next), done - made > 1 ? 0 : turnMilliseconds);
    return () => clearTimeout(timer);
  }, [made, done]);
  return <CubeView stickers={from} moves={moves} made={Math.min(made, done)} speed={7} />;
}

function Moves({ turning, isRunning }: { turning: Turning; isRunning: boolean }) {
  return (
    <ol class="robot-moves" aria-label={turning.is_solution ? "Solution" : "Scramble"}>
      {movesOf(turning).map((move, i) => (
        <li
          key={i}
          class={i < turning.done ? "made" : undefined}
          aria-current={isRunning && i === turning.done ? "step" : undefined}
        >
          {move}
        </li>
      ))}
    </ol>
  );
}

export function Progress({ robot, isFree }: { robot: Robot; isFree: boolean }) {
  const { turning, job } = robot;
  return (
    <section class="card robot-progress" aria-label="Progress">
      <LiveCube turning={turning} />
      {robot.solve_seconds !== null && (
        <p role="timer" aria-label="Solving time">
          {robot.solve_seconds.toFixed(1)} s
        </p>
      )}
      <progress aria-label="The job so far" value={fractionOf(robot)} />
      {turning.moves && <Moves turning={turning} isRunning={job?.activity === "turning"} />}
      <Recovery robot={robot} isFree={isFree} />
      {robot.notes.map((note, i) => (
        <p key={i} class="muted">
          {note}
        </p>
      ))}
    </section>
  );
}
