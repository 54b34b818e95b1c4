import { useEffect, useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Callout } from "../parts/Callout";
import { CubeView } from "../parts/CubeView";
import { sentence } from "../words";
import type { DeskProps } from "./Controls";
import { startJob } from "./remote";
import { statusOf } from "./status";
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

function MidTurn({ robot, isFree }: { robot: Robot; isFree: boolean }) {
  const faces = robot.mid_turn.map(({ face }) => face);
  const offer = (job: "realign" | "straightened", label: string) => (
    <Button unavailable={!isFree} onClick={() => startJob(job)}>
      {label}
    </Button>
  );
  return (
    <Callout
      tone="doubt"
      actions={
        <>
          {offer("realign", "Realign")}
          {robot.rig.pace === null && offer("straightened", "I did it by hand")}
        </>
      }
    >
      <strong>
        {faces.join(" and ")} {faces.length > 1 ? "are" : "is"} left mid-turn.
      </strong>{" "}
      The cube would jam. Realign turns back to the last whole move.
    </Callout>
  );
}

/** The failures that nothing else on the page tells of. */
function failureOf({ outcome, cube }: Robot) {
  const error = outcome?.error;
  const isShown = error?.code === "cancelled" || error?.message === cube?.problem;
  return error && !isShown && error.message;
}

export function Progress({ robot, isFree, needsCheck }: DeskProps) {
  const { turning, job } = robot;
  const { title, detail, fraction } = statusOf(robot, needsCheck);
  const failure = failureOf(robot);
  return (
    <section class="card robot-progress" aria-label="Progress">
      <LiveCube turning={turning} />
      <div class="robot-status">
        <p>
          <strong role="status">{title}</strong> <small>{detail}</small>
        </p>
        {robot.solve_seconds !== null && (
          <p role="timer" aria-label="Solving time">
            {robot.solve_seconds.toFixed(1)} s
          </p>
        )}
      </div>
      <progress aria-label="The job so far" value={fraction} />
      {turning.moves && <Moves turning={turning} isRunning={job?.activity === "turning"} />}
      {failure && <Callout tone="problem">{sentence(failure)}</Callout>}
      {robot.mid_turn.length > 0 && <MidTurn robot={robot} isFree={isFree} />}
      {robot.notes.map((note, i) => (
        <p key={i} class="muted">
          {note}
        </p>
      ))}
    </section>
  );
}
