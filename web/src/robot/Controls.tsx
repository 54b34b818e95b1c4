import { useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { drafts } from "./drafts";
import { startJob } from "./remote";
import type { Job, Robot } from "./types";

interface Props {
  robot: Robot;
  /** Whether the robot can take an order now. */
  isFree: boolean;
  /** Whether the net is waiting for someone's word that it is right. */
  needsCheck: boolean;
}

const sideJobs: [Job, string][] = [
  ["inspect", "Inspect"],
  ["scramble", "Scramble"],
  ["calibrate", "Calibrate"],
  ["grab", "Grab"],
  ["release", "Release"],
];

export function Controls({ robot, isFree, needsCheck }: Props) {
  const { rig, cube } = robot;
  const confirms = drafts.state.confirms ?? rig.confirm;
  const [asksFirst, setAsksFirst] = useState(false);
  const hasCamera = rig.jobs.includes("inspect");
  const mayTurn = isFree && robot.mid_turn.length === 0;
  const calibrate = () => {
    setAsksFirst(false);
    startJob("calibrate", confirms);
  };
  return (
    <>
      <div class="solve-bar">
        <Button
          kind="primary"
          icon="play"
          unavailable={!mayTurn || needsCheck || (!hasCamera && cube?.source !== "operator")}
          onClick={() => startJob("solve", confirms)}
        >
          Start
        </Button>
      </div>
      <div class="robot-jobs" role="group" aria-label="Other jobs">
        {sideJobs
          .filter(([job]) => rig.jobs.includes(job))
          .map(([job, label]) => (
            <Button
              key={job}
              unavailable={job === "release" ? !isFree : !mayTurn}
              onClick={() => (job === "calibrate" ? setAsksFirst(true) : startJob(job, confirms))}
            >
              {label}
            </Button>
          ))}
      </div>
      {hasCamera && (
        <label class="switch">
          Confirm each frame of a scan
          <input
            type="checkbox"
            role="switch"
            checked={confirms}
            onChange={() => drafts.set({ confirms: !confirms })}
          />
        </label>
      )}
      {asksFirst && (
        <Dialog title="Calibrate the colours" onClose={() => setAsksFirst(false)}>
          <p>
            The robot needs a <strong>solved</strong> cube, held as the rig file says, in the light
            that it will work in. The old calibration stays unless the new one succeeds.
          </p>
          <Button kind="primary" onClick={calibrate}>
            The cube is solved: calibrate
          </Button>
        </Dialog>
      )}
    </>
  );
}
