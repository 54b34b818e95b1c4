import { useEffect, useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { useShortcuts } from "../parts/hooks";
import { stopSearch } from "../state/search";
import { settings, speeds, type Speed } from "../state/settings";
import { useStore } from "../state/store";
import { amend, type Solution } from "../state/work";
import { capitalised } from "../words";

export function usePlayer(solution: Solution, position: number, pauseSeconds: number) {
  const [playing, setPlaying] = useState(false);
  const total = solution.steps.length;
  const goTo = (place: number) => {
    // Once someone follows a solution, a shorter one must not take its place.
    stopSearch();
    amend({ position: Math.min(Math.max(place, 0), total) });
  };
  const pause = () => setPlaying(false);

  useEffect(pause, [solution.moves]);
  useEffect(() => {
    if (position === total) pause();
    if (!playing || position === total) return;
    const timer = setTimeout(() => goTo(position + 1), 1000 * pauseSeconds);
    return () => clearTimeout(timer);
  }, [playing, position, total, pauseSeconds]);

  return {
    playing,
    pause,
    jumpTo: (place: number) => {
      pause();
      goTo(place);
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

export function Transport({ player: { playing, jumpTo, toggle }, position, total }: Props) {
  const { speed } = useStore(settings);
  useShortcuts((event) => {
    const { key, target } = event;
    const isOn = (kinds: string) => target instanceof Element && target.matches(kinds);
    const place = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: total }[key];
    if (event.ctrlKey || event.metaKey || event.altKey || isOn("select")) return;
    if (place !== undefined) jumpTo(place);
    else if (key === " " && !isOn("button, a, summary")) toggle();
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
      <Button
        icon="back"
        label="Previous move"
        unavailable={!position}
        onClick={() => jumpTo(position - 1)}
      />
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
