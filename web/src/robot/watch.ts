// The only part of this folder that every visitor fetches.

import { serverFeatures } from "../server";
import { load } from "../state/storage";

/** Brings in the Stop bar if there is a robot. A tab that had one must warn if the server is gone. */
export async function watchForRobot() {
  if (load("robot", "sessionStorage") || (await serverFeatures()).includes("robot")) {
    (await import("./StopBar")).installStopBar();
  }
}
