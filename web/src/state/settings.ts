import { load, save } from "./storage";
import { Store } from "./store";

/** `pause` is the seconds from one move to the next, and `turns` the animation's turns a second. */
export const speeds = {
  slow: { pause: 3, turns: 1 },
  normal: { pause: 1.4, turns: 2 },
  fast: { pause: 0.4, turns: 5 },
};

export type Speed = keyof typeof speeds;

const stored = load("settings") ?? {};

export const settings = new Store<{ letters: boolean; colourBlind: boolean; speed: Speed }>({
  letters: stored.letters === true,
  colourBlind: stored.colourBlind === true,
  speed: stored.speed === "slow" || stored.speed === "fast" ? stored.speed : "normal",
});

settings.watch(() => save("settings", settings.state));
