// The robot at the other end: its token, its state, and the orders that it takes.

import { notify } from "../state/notices";
import { load, save, textOr } from "../state/storage";
import { Store } from "../state/store";
import { messageOf, sentence } from "../words";
import type { Job, Robot } from "./types";

export type Link = "opening" | "open" | "lost" | "locked" | "refused" | "absent";

interface State {
  link: Link;
  robot: Robot | null;
  /** An order is on its way, and the state does not show it yet. */
  ordering: boolean;
}

export const remote = new Store<State>({ link: "opening", robot: null, ordering: false });

const base = "api/v1/robot/";
const patience = 10_000;
let token = textOr(load("robot", "sessionStorage")?.token, "");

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
  history.replaceState(null, "", "#robot");
  enterToken(given);
}

function ask(path: string, fields?: object) {
  return fetch(base + path, {
    headers: { Authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(patience),
    ...(fields && { method: "POST", body: JSON.stringify(fields) }),
  });
}

async function fetchState(): Promise<Partial<State>> {
  const locked = token ? "refused" : "locked";
  try {
    const response = await ask("state");
    if (response.status === 403) return { link: locked, robot: null };
    if (response.status === 404) return { link: "absent", robot: null };
    return response.ok
      ? { link: "open", robot: (await response.json()) as Robot }
      : { link: "lost" };
  } catch {
    return { link: "lost" };
  }
}

let asked = 0;
let shown = 0;

async function refresh() {
  const turn = ++asked;
  const news = await fetchState();
  if (turn < shown) return;
  shown = turn;
  remote.set(news);
}

/** Polls, since a stream would hold one of the few connections that a browser allows. */
export async function followRobot(signal: AbortSignal) {
  for (let beat = 0; !signal.aborted; beat++) {
    const { link, robot } = remote.state;
    const isDue = link === "lost" || link === "open" ? beat % 8 === 0 : beat === 0;
    if ((link === "open" && robot?.job) || isDue) await refresh();
    await new Promise((resolve) => setTimeout(resolve, 120));
  }
}

/** Says whether the robot took the order. If not, a notice says why. */
export async function order(path: string, fields: object): Promise<boolean> {
  remote.set({ ordering: true });
  try {
    const response = await ask(path, fields).catch(() => {
      throw new Error("the server did not answer");
    });
    const { error } = (await response.json()) as { error?: { message: string } };
    if (error) throw new Error(error.message);
    return true;
  } catch (error) {
    notify("problem", sentence(messageOf(error)));
    return false;
  } finally {
    await refresh();
    remote.set({ ordering: false });
  }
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
    const signal = AbortSignal.timeout(patience / 2);
    const sent = fetch(`${base}stop`, { method: "POST", credentials, signal });
    if ((await sent.catch(() => null))?.ok) {
      if (!remote.state.robot) notify("done", "The robot is stopped");
      return refresh();
    }
  }
  notify("problem", "The stop did not get through. Press the robot's button, or cut its power.");
}

export async function fetchPicture(): Promise<Blob | null> {
  try {
    const response = await ask("picture");
    return response.ok ? await response.blob() : null;
  } catch {
    return null;
  }
}
