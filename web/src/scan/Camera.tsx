import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../parts/Button";
import { Callout } from "../parts/Callout";
import { useWakeLock } from "../parts/hooks";
import { Switch } from "../parts/Switch";
import { openDialog } from "../state/dialogs";
import { useStore } from "../state/store";
import { Capture, slots } from "./capture";
import { MiniFace } from "./MiniFace";
import { ScanTrouble } from "./ScanTrouble";
import type { LiveView } from "./types";

const arrows = { any: "", left: "←", down: "↓", half_down: "↓↓" };

function Overlay({ view, width, height }: { view: LiveView; width: number; height: number }) {
  const isDone = view.state === "seen" || view.state === "captured";
  return (
    <>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio="xMidYMid slice"
        data-state={view.state}
        aria-hidden="true"
      >
        {view.cells.map((corners, i) => (
          <polygon key={i} points={corners.join(" ")} />
        ))}
      </svg>
      {isDone && arrows[view.turn] && (
        <span class="turn" aria-hidden="true">
          {arrows[view.turn]}
        </span>
      )}
      {view.state === "holding" && <progress value={view.steadiness} aria-label="Held steady" />}
    </>
  );
}

export default function Camera() {
  const capture = useMemo(() => new Capture(), []);
  const { view, frame, result, mirrored, cameras, problem } = useStore(capture);
  const video = useRef<HTMLVideoElement>(null);
  const start = () => {
    if (video.current) capture.start(video.current);
  };
  const switchCamera = () => {
    if (video.current) capture.switchCamera(video.current);
  };
  const flip = (flips: boolean) => {
    if (video.current) capture.flip(video.current, flips);
  };
  const startAgain = () => {
    if (video.current) capture.startAgain(video.current);
  };
  useLayoutEffect(() => {
    start();
    return () => capture.stop();
  }, []);
  useWakeLock();

  const taken = slots.map((slot) => result?.photos[slot]?.colours ?? "");
  const isFull = taken.every(Boolean);
  const hasAny = result && taken.some(Boolean);
  return (
    <>
      <div class={`viewfinder ${mirrored ? "flipped" : ""}`} hidden={problem !== ""}>
        <video ref={video} muted playsInline aria-hidden="true" />
        {view && <Overlay view={view} {...frame} />}
        {cameras.length > 1 && <Button icon="again" label="Switch camera" onClick={switchCamera} />}
      </div>
      {problem ? (
        <Callout tone="problem">{problem}</Callout>
      ) : (
        <div class="advice" role="status">
          {isFull && result?.scan.problem ? (
            <ScanTrouble
              scan={result.scan}
              advice="Tap a face to retake it, or correct it by hand."
            />
          ) : (
            (view?.advice ?? "Starting the camera…")
          )}
        </div>
      )}
      {(hasAny || !problem) && (
        <ol class="slots" aria-label="Faces">
          {taken.map((colours, slot) => (
            <li key={slot} class={view?.next === slot ? "next" : undefined}>
              {colours ? (
                <button
                  type="button"
                  aria-label={`Retake face ${slot + 1}`}
                  title="Retake"
                  onClick={() => void capture.retake(slot)}
                >
                  <MiniFace colours={colours} />
                </button>
              ) : (
                slot + 1
              )}
            </li>
          ))}
        </ol>
      )}
      {hasAny && !isFull && <p class="hint">Tap a face to retake it.</p>}
      {!problem && (
        <Switch checked={mirrored} onChange={flip}>
          Flip a camera that mirrors
        </Switch>
      )}
      <div class="actions">
        {problem ? (
          <>
            <Button kind="primary" onClick={start}>
              Try again
            </Button>
            <Button onClick={() => openDialog({ name: "pictures", files: [] })}>
              Use pictures
            </Button>
          </>
        ) : (
          !isFull && (
            <Button unavailable={!view?.cells.length} onClick={() => void capture.captureNow()}>
              Capture now
            </Button>
          )
        )}
        {hasAny && (
          <>
            <Button kind={isFull ? "primary" : undefined} onClick={() => capture.edit(result.scan)}>
              Edit what was read
            </Button>
            <Button kind="quiet" onClick={startAgain}>
              Start again
            </Button>
          </>
        )}
      </div>
    </>
  );
}
