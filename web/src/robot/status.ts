// The robot's state in a few words.

import { counted, sentence } from "../words";
import { movesOf, type Job, type Robot, type Running } from "./types";

interface Status {
  title: string;
  detail: string;
}

const words: Record<Job, [doing: string, done: string]> = {
  inspect: ["Scanning", "Scanned"],
  solve: ["Solving", "Solved"],
  scramble: ["Scrambling", "Scrambled"],
  calibrate: ["Calibrating", "Calibrated"],
  grab: ["Closing the arms", "Holding the cube"],
  release: ["Opening the arms", "Released"],
  look: ["Taking a picture", "Ready"],
  realign: ["Realigning", "Realigned"],
  straightened: ["Realigning", "Ready"],
};

function whileRunning({ turning, rig }: Robot, job: Running): Status {
  const { name, activity, frame, frames } = job;
  if (activity === "turning") {
    const total = movesOf(turning).length;
    const detail = `Move ${Math.min(turning.done + 1, total)} of ${total}`;
    return { title: words[name][0], detail };
  }
  if (activity === "scanning" || activity === "calibrating") {
    const doing = words[activity === "scanning" ? "inspect" : name][0];
    return {
      title: job.asking ? "Check the picture" : doing,
      detail: frames > 0 ? `Frame ${frame} of ${frames}` : "",
    };
  }
  if (name !== "solve") return { title: words[name][0], detail: "" };
  return activity === "searching"
    ? { title: "Searching", detail: `For the quickest way on ${rig.name}` }
    : { title: "Getting ready", detail: "The first time, this builds tables" };
}

function nextStep({ cube, rig }: Robot) {
  if (cube?.source === "scan" || cube?.source === "operator") return "Start solves this cube.";
  return rig.jobs.includes("inspect")
    ? "Start scans the cube, and solves it."
    : "Enter the cube's stickers.";
}

export function statusOf(robot: Robot, needsCheck: boolean): Status {
  const { job, outcome, turning, scan_seconds: scanSeconds } = robot;
  if (job) return whileRunning(robot, job);
  const total = movesOf(turning).length;
  const say = (title: string, detail = "") => ({ title, detail });
  if (needsCheck) return say("Check the stickers", "Nothing is solved until you confirm them.");
  if (!outcome) return say("Ready", nextStep(robot));
  if (outcome.error?.code === "cancelled") {
    const cause = outcome.error.message.includes("button") ? sentence(outcome.error.message) : "";
    return say("Stopped", `${cause} ${total ? `${turning.done} of ${total} moves are made.` : ""}`);
  }
  if (outcome.error)
    return say(`${words[outcome.job][0]} failed`, "The panel says why, and how to go on.");
  if (outcome.job !== "solve") {
    return say(words[outcome.job][1], outcome.job === "release" ? "" : nextStep(robot));
  }
  if (total === 0) return say("Already solved", "Scramble it, and start again.");
  const scan = scanSeconds === null ? "" : `, after a scan of ${scanSeconds.toFixed(1)} s`;
  return say("Solved", counted(total, "move") + scan);
}

/** How much of the job is done. */
export function fractionOf({ job, turning }: Robot) {
  if (!job || job.activity === "turning") return turning.done / (movesOf(turning).length || 1);
  return job.activity === "searching" ? 0 : job.frame / (job.frames || 1);
}
