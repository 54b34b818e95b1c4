// The robot at the other end: its token, its state, and the orders that it takes.

import { serverStatus } from "../server";
import { notify, Topic } from "../state/notices";
import { load, save, textOr } from "../state/storage";
import { Store } from "../state/store";
import { sentence } from "../words";
import type { Job, Robot } from "./types";

export type Link = "opening" | "open" | "locked" | "refused" | "absent";

interface State {
  link: Link;
  /** The server did not answer the last time. The rest is what it said before. */
  isLost: boolean;
  /** Null without the token. */
  robot: Robot | null;
  /** Whether the robot has a job, which is known even without the token. */
  isBusy: boolean;
  /** An order is on its way, and the state does not show it yet. */
  ordering: boolean;
  /** It lasts until a stop gets through, or the robot is seen to be idle. */
  hasStopFailed: boolean;
}

export const remote = new Store<State>({
  link: "opening",
  isLost: false,
  robot: null,
  isBusy: false,
  ordering: false,
  hasStopFailed: false,
});

const base = "api/v1/robot/";
/** Milliseconds. A lost server must show soon, while an order may have a slow disk to write to. */
const patience = { news: 3000, order: 10_000 };
/** Milliseconds between polls. An idle robot is asked on every `idleBeats`th only. */
const beat = 120;
const idleBeats = 8;
let token = textOr(load("robot", "sessionStorage")?.token, "");
let refusedToken: string | undefined;

/** Takes a token, or a whole link with one. It lasts as long as the tab. */
export function enterToken(text: string) {
  token = /\b[0-9a-f]{32}\b/.exec(text)?.[0] ?? "wrong";
  save("robot", { token }, "sessionStorage");
  void refresh();
}

/** Moves a token out of the address, from where it would be copied, bookmarked or seen. */
export function takeTokenFromAddress() {
  if (!location.hash.startsWith("#robot=")) return;
  const given = location.hash;
  history.replaceState(history.state, "", "#robot");
  enterToken(given);
}

function ask(path: string, milliseconds: number, fields?: object) {
  return fetch(base + path, {
    headers: { Authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(milliseconds),
    ...(fields && { method: "POST", body: JSON.stringify(fields) }),
  });
}

type News = Pick<State, "link" | "robot" | "isBusy">;

/** Throws if the server does not answer. */
async function fetchNews(): Promise<News> {
  const absent: News = { link: "absent", robot: null, isBusy: false };
  const tried = token;
  if (tried !== refusedToken) {
    const response = await ask("state", patience.news);
    if (response.status === 404) return absent;
    if (response.ok) {
      const robot = (await response.json()) as Robot;
      return { link: "open", robot, isBusy: robot.job !== null };
    }
    if (response.status !== 403) throw new Error(response.statusText);
    refusedToken = tried;
  }
  const { features, robot_busy: isBusy } = await serverStatus(patience.news);
  if (!features.includes("robot")) return absent;
  return { link: tried ? "refused" : "locked", robot: null, isBusy: isBusy === true };
}

let asked = 0;
let shown = 0;

async function refresh() {
  const turn = ++asked;
  const news = await fetchNews().catch(() => null);
  if (turn < shown) return;
  shown = turn;
  const hasStopFailed = remote.state.hasStopFailed && (news?.isBusy ?? true);
  remote.set({ ...news, isLost: !news, hasStopFailed });
}

/** Polls, since a stream would hold one of the few connections that a browser allows. */
export async function followRobot() {
  takeTokenFromAddress();
  for (let count = 0; ; count++) {
    const { link, isLost, robot } = remote.state;
    const isDue = (robot?.job && !isLost) || count % idleBeats === 0;
    if (link !== "absent" && isDue) await refresh();
    await new Promise((resolve) => setTimeout(resolve, beat));
  }
}

/** Why the last order failed. That holds only until the next, or until its causes change. */
export const refusal = new Topic();

function causesOfRefusal() {
  const { link, isLost, robot } = remote.state;
  return JSON.stringify([link, isLost, robot?.job?.name, robot?.job?.asking, robot?.cube_changes]);
}

let causes = causesOfRefusal();
remote.watch(() => {
  if (causes !== causesOfRefusal()) refusal.clear();
  causes = causesOfRefusal();
});

/** Says whether the robot took the order. If not, a notice says why. */
export async function order(path: string, fields: object): Promise<boolean> {
  refusal.clear();
  remote.set({ ordering: true });
  const { error } = await ask(path, patience.order, fields)
    .then((response) => response.json() as Promise<{ error?: { message: string } }>)
    .catch(() => ({ error: { message: "the server did not answer that order" } }));
  await refresh();
  remote.set({ ordering: false });
  if (error) refusal.say("problem", sentence(error.message));
  return !error;
}

/** With the count of stops, a job that a stop overtakes on the way does not start. */
export const startJob = (job: Job, confirm = false) =>
  void order("job", { job, confirm, stops: remote.state.robot?.stops });

/**
 * A browser keeps separate connections for requests without credentials, so this one need not wait
 * for the page's others. A proxy may insist on credentials, hence the second try.
 */
export async function stop() {
  for (const credentials of ["omit", "same-origin"] as const) {
    const signal = AbortSignal.timeout(patience.news);
    const sent = fetch(`${base}stop`, { method: "POST", credentials, signal });
    if ((await sent.catch(() => null))?.ok) {
      remote.set({ hasStopFailed: false });
      if (!remote.state.robot) notify("done", "The robot is stopped");
      return refresh();
    }
  }
  remote.set({ hasStopFailed: true });
}

export async function fetchPicture(): Promise<Blob | null> {
  try {
    const response = await ask("picture", patience.order);
    return response.ok ? await response.blob() : null;
  } catch {
    return null;
  }
}
