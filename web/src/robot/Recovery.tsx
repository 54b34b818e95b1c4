// What to do after a job has not finished.

import { Button } from "../parts/Button";
import { Callout } from "../parts/Callout";
import { sentence } from "../words";
import { startJob } from "./remote";
import type { Robot } from "./types";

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
      Nothing else can turn until the cube is in line. Realign returns to the last whole move.
    </Callout>
  );
}

/** A real robot cannot feel a jam, so this is offered after every stop of one, and every fault. */
function stepsAfterJam({ rig, mid_turn: midTurn }: Robot) {
  if (rig.pace !== null) {
    return ["No hand can straighten a simulated cube. Start the server again without its fault."];
  }
  return [
    midTurn.length > 0 && "Do not use Realign: a jammed motor has lost count of its steps.",
    rig.jobs.includes("release") && "Hold the cube, and press Release.",
    "Turn every face into line by hand, and clear whatever caught it.",
    midTurn.length > 0 && 'Press "I did it by hand".',
    rig.jobs.includes("inspect")
      ? "Press Start, which scans the cube again."
      : "Enter the cube's stickers as they are now, and press Start.",
  ].filter((step) => step !== false);
}

export function Recovery({ robot, isFree }: { robot: Robot; isFree: boolean }) {
  const { outcome, cube, rig } = robot;
  const error = outcome?.error;
  const isStop = error?.code === "cancelled";
  // The Stop bar tells of a stop, and the net of an unsure scan.
  const failure = error && !isStop && error.message !== cube?.problem && error.message;
  const isFault = error?.code === "device_error" || error?.code === "no_solution";
  // Release is one of the steps, and must not take the others off the screen.
  const wasHalted = isStop || (robot.mid_turn.length > 0 && !robot.job);
  const mayHaveJammed = outcome?.job !== "look" && (isFault || (wasHalted && rig.pace === null));
  return (
    <>
      {failure && <Callout tone="problem">{sentence(failure)}</Callout>}
      {robot.mid_turn.length > 0 && <MidTurn robot={robot} isFree={isFree} />}
      {mayHaveJammed && (
        <div class="robot-recovery">
          <h3>If the cube has jammed</h3>
          <ol>
            {stepsAfterJam(robot).map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          {failure && <p>Otherwise, put right what the message names, and try again.</p>}
        </div>
      )}
    </>
  );
}
