import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { useShortcuts, useWindowEvent } from "../parts/hooks";
import { dialogs } from "../state/dialogs";
import { stopSearch } from "../state/search";
import { settings, speeds, type Speed } from "../state/settings";
import { useStore } from "../state/store";
import { keepSolution, solutionBy, type Solution } from "../state/work";
import { capitalised } from "../words";

export function usePlayer(solution: Solution, pauseSeconds: number) {
  const [playing, setPlaying] = useState(false);
  const { position, method, steps } = solution;
  const total = steps.length;
  const goTo = (place: number, undoing = false) => {
    // Once someone follows a solution, a shorter one must not take its place.
    stopSearch();
    const latest = solutionBy(method);
    if (latest && place >= 0 && place <= total) {
      keepSolution({ ...latest, position: place, undoing }, { followed: method });
    }
  };
  const pause = () => setPlaying(false);

  // Moves must not go by while nobody can see them.
  const isCovered = useStore(dialogs).open !== null;
  useLayoutEffect(pause, [method, solution.moves, isCovered]);
  useWindowEvent("visibilitychange", pause);
  useEffect(() => {
    if (position === total) pause();
    if (!playing || position === total) return;
    const timer = setTimeout(() => goTo(position + 1), 1000 * pauseSeconds);
    return () => clearTimeout(timer);
  }, [playing, position, total, pauseSeconds]);

  return {
    playing,
    jumpTo: (place: number) => {
      pause();
      goTo(place);
    },
    takeBack: () => {
      pause();
      goTo(position - 1, true);
    },
    toggle: () => {
      if (!playing) goTo(position === total ? 0 : position + 1);
      setPlaying(!playing);
    },
  };
}

interface Props {
  player: ReturnType<typeof usePlayer>;
  position: number;
  total: number;
}

export function Transport({ player, position, total }: Props) {
  const { playing, jumpTo, takeBack, toggle } = player;
  const { speed } = useStore(settings);
  useShortcuts((event) => {
    const { key, target } = event;
    const isOn = (kinds: string) => target instanceof Element && target.matches(kinds);
    const place = { ArrowRight: position + 1, Home: 0, End: total }[key];
    if (event.ctrlKey || event.metaKey || event.altKey || isOn("select")) return;
    if (place !== undefined) jumpTo(place);
    else if (key === "ArrowLeft") takeBack();
    else if (key === " " && !isOn("button:not([aria-pressed=true]), a, summary")) toggle();
    else return;
    event.preventDefault();
  });
  return (
    <div class="transport" role="group" aria-label="Playback">
      <progress value={position} max={total} aria-label="Moves made" />
      <Button
        icon="start"
        label="Back to the start"
        unavailable={!position}
        onClick={() => jumpTo(0)}
      />
      <Button icon="back" label="Previous move" unavailable={!position} onClick={takeBack} />
      <Button kind="primary" unavailable={position === total} onClick={() => jumpTo(position + 1)}>
        Next
      </Button>
      <Button
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={toggle}
      />
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => settings.set({ speed: event.currentTarget.value as Speed })}
      >
        {Object.keys(speeds).map((name) => (
          <option key={name} value={name}>
            {capitalised(name)}
          </option>
        ))}
      </select>
    </div>
  );
}
