import { useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { startJob, stop } from "./remote";
import type { Job, Robot } from "./types";

export interface DeskProps {
  robot: Robot;
  /** Whether the robot can take an order now. */
  isFree: boolean;
  /** Whether the net is waiting for someone's word that it is right. */
  needsCheck: boolean;
}

/** It is never unavailable: the page may be wrong about what the robot is doing. */
export function StopButton() {
  return (
    <button
      type="button"
      class="button robot-stop"
      aria-keyshortcuts="Escape"
      onClick={() => void stop()}
    >
      Stop{" "}
      <kbd class="with-keyboard" aria-hidden="true">
        Esc
      </kbd>
    </button>
  );
}

const sideJobs: [Job, string][] = [
  ["inspect", "Inspect"],
  ["scramble", "Scramble"],
  ["calibrate", "Calibrate"],
  ["grab", "Grab"],
  ["release", "Release"],
];

export function Controls({ robot, isFree, needsCheck }: DeskProps) {
  const { rig, cube } = robot;
  const [confirms, setConfirms] = useState(rig.confirm);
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
        <StopButton />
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
            onChange={() => setConfirms(!confirms)}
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
