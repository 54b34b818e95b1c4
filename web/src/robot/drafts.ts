// What the operator has set but the robot has not been told. It outlasts the page and the server.

import { countOr, fieldsIn, listIn, load, save, textOr } from "../state/storage";
import { Store } from "../state/store";
import { colourNames } from "../words";
import { listOf, type Patch } from "./patches";
import { remote } from "./remote";
import type { Area, Robot } from "./types";

export interface Net {
  stickers: string;
  doubtful: number[];
}

interface Drafts {
  /** `cubeChanges` is the robot's count when the net was edited. */
  net: (Net & { cubeChanges: number }) | null;
  /** By name, only those that were moved, and where each was saved at the time. */
  patches: Record<string, { from: Area; to: Area } | undefined>;
  /** Whether to confirm each frame, or null for what the rig says. */
  confirms: boolean | null;
}

export const drafts = new Store<Drafts>({ net: null, patches: {}, confirms: null });

export const needsCheck = ({ cube }: Robot) =>
  drafts.state.net !== null || cube?.source === "unsure_scan";

export const editNet = (robot: Robot, net: Net | null) =>
  drafts.set({ net: net && { ...net, cubeChanges: robot.cube_changes } });

/** The saved patches, with the moved ones where they now are. */
export const draftedPatches = (saved: Patch[]) =>
  saved.map((patch) => ({ ...patch, area: drafts.state.patches[patch.name]?.to ?? patch.area }));

export function editPatches(saved: Patch[], edited: Patch[]) {
  const patches: Drafts["patches"] = {};
  for (const { name, area: from } of saved) {
    const to = edited.find((patch) => patch.name === name)?.area ?? from;
    if (to.join() !== from.join()) patches[name] = { from, to };
  }
  drafts.set({ patches });
}

const isArea = (value: unknown): value is Area =>
  listIn(value).length === 4 && listIn(value).every(Number.isFinite);

/** An edited net is void once the robot has turned the cube or has another. A restart is no change. */
function netFor({ rig, cube_changes: cubeChanges }: Robot, stored: unknown): Drafts["net"] {
  const net = fieldsIn(stored);
  const stickers = textOr(net.stickers, "");
  const isNet =
    stickers.length === 6 * rig.size ** 2 && stickers.split("").every((one) => one in colourNames);
  if (!isNet || (cubeChanges > 0 && cubeChanges !== net.cubeChanges)) return null;
  const doubtful = listIn(net.doubtful).map((index) => countOr(index, 0));
  return { stickers, doubtful, cubeChanges };
}

/** A move is void once that patch is saved elsewhere, or it would undo another tab's save. */
function patchesFor({ rig }: Robot, stored: unknown) {
  const patches: Drafts["patches"] = {};
  for (const { name, area } of listOf(rig.patches)) {
    const { from, to } = fieldsIn(fieldsIn(stored)[name]);
    if (isArea(to) && listIn(from).join() === area.join()) patches[name] = { from: area, to };
  }
  return patches;
}

/** The rig file whose drafts are in the store. */
let file = "";

function store(area: "sessionStorage" | "localStorage") {
  save("robot-drafts", { ...load("robot-drafts", area), [file]: drafts.state }, area);
}

/** A tab has its own drafts. A new tab, as for a restarted server's link, takes the latest. */
function keepInStep() {
  const { robot } = remote.state;
  if (!robot) return;
  const isNewRig = file !== robot.rig.file;
  file = robot.rig.file;
  const known = isNewRig
    ? fieldsIn(load("robot-drafts", "sessionStorage")?.[file] ?? load("robot-drafts")?.[file])
    : drafts.state;
  const valid: Drafts = {
    net: netFor(robot, known.net),
    patches: patchesFor(robot, known.patches),
    confirms: typeof known.confirms === "boolean" ? known.confirms : null,
  };
  if (JSON.stringify(valid) !== JSON.stringify(drafts.state)) drafts.set(valid);
  else if (isNewRig) store("sessionStorage");
}

remote.watch(keepInStep);
drafts.watch(() => {
  store("sessionStorage");
  store("localStorage");
});
