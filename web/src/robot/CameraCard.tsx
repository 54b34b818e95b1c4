import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Callout } from "../parts/Callout";
import { useStore } from "../state/store";
import { draftedPatches, editPatches } from "./drafts";
import { changesOf, listOf, type Patch } from "./patches";
import { PatchOverlay } from "./PatchOverlay";
import { PatchTools } from "./PatchTools";
import { fetchPicture, order, refusal, remote, startJob } from "./remote";
import type { Rig, Robot, Running } from "./types";

/** The latest picture, and its number. They come one at a time, however fast the robot is. */
function usePicture(latest: number) {
  const [picture, setPicture] = useState({ number: 0, url: "" });
  const isFetching = useRef(false);
  useEffect(() => {
    if (picture.number === latest || isFetching.current) return;
    isFetching.current = true;
    void fetchPicture().then((blob) => {
      isFetching.current = false;
      if (blob) setPicture({ number: latest, url: URL.createObjectURL(blob) });
    });
  });
  useEffect(() => () => URL.revokeObjectURL(picture.url), [picture.url]);
  return picture;
}

/** `picture` is null until the one in question is on the screen. */
function Question({ job, picture }: { job: Running; picture: number | null }) {
  const { ordering } = useStore(remote);
  const answer = (label: string, keep: boolean) => (
    <Button
      kind={keep ? "primary" : undefined}
      unavailable={ordering || picture === null || !job.asking}
      onClick={() => void order("answer", { picture, keep })}
    >
      {label}
    </Button>
  );
  return (
    <Callout tone="doubt" actions={[answer("Keep it", true), answer("Take it again", false)]}>
      <strong>
        Frame {job.frame} of {job.frames}.
      </strong>{" "}
      Is each patch on a sticker?
    </Callout>
  );
}

/** Whether this scan asks about its frames. It stays so between them, which keeps the focus. */
function useAsks(job: Running | null) {
  const asks = useRef(false);
  const isScanning = job?.activity === "scanning" || job?.activity === "calibrating";
  return (asks.current = isScanning && (asks.current || job.asking));
}

function Saved({ rig }: { rig: Rig }) {
  return (
    <Callout tone="done">
      <strong>Saved in</strong> <code>{rig.file}</code>.{" "}
      {rig.built_in &&
        "A built-in rig has no file, so that one is its copy, which is used from now on. "}
      Calibrate again if a patch has moved far.
    </Callout>
  );
}

export function CameraCard({ robot, isFree }: { robot: Robot; isFree: boolean }) {
  const { rig, job, pictures } = robot;
  const picture = usePicture(pictures);
  const [chosen, setChosen] = useState<number | null>(null);
  const [together, setTogether] = useState(false);
  const [isSaved, setSaved] = useState(false);
  const saved = listOf(rig.patches);
  const patches = draftedPatches(saved);
  const changes = changesOf(patches, saved);
  const isChanged = Object.keys(changes).length > 0;

  const card = useRef<HTMLElement>(null);
  const asks = useAsks(job);
  useEffect(() => {
    if (asks) card.current?.scrollIntoView({ block: "nearest" });
  }, [asks]);

  const save = async () => setSaved(await order("patches", { patches: changes }));
  const edit = (edited: Patch[]) => {
    editPatches(saved, edited);
    refusal.clear();
    setSaved(false);
  };
  const editing = { frame: rig.frame, patches, together, onChoose: setChosen, onChange: edit };
  return (
    <section ref={card} class="card robot-card" aria-label="Camera">
      <div class="robot-heading">
        <h3>Camera</h3>
        <Button kind="quiet" icon="camera" unavailable={!isFree} onClick={() => startJob("look")}>
          Take a picture
        </Button>
      </div>
      <div class="robot-frame" style={{ "--shape": rig.frame[0] / rig.frame[1] }}>
        {picture.url ? <img src={picture.url} alt="What the camera sees" /> : <p>No picture yet</p>}
        <PatchOverlay {...editing} chosen={chosen} />
      </div>
      {asks && job && (
        <Question job={job} picture={picture.number === pictures ? pictures : null} />
      )}
      <p id="patch-help" class="hint" hidden={asks}>
        Drag each patch onto its sticker.
        <span class="with-keyboard"> Arrows move it, Shift resizes, and Enter takes the next.</span>
      </p>
      {(chosen !== null || isChanged) && !asks && (
        <>
          <PatchTools {...editing} chosen={chosen ?? 0} onTogether={setTogether} />
          <div class="actions">
            <Button unavailable={!isChanged || !isFree} onClick={() => void save()}>
              Save the patches
            </Button>
            <Button kind="quiet" unavailable={!isChanged} onClick={() => edit(saved)}>
              Revert
            </Button>
          </div>
        </>
      )}
      <div aria-live="polite">
        {isChanged && (
          <p class="muted">
            Scans use the old patches until these are saved, in <code>{rig.file}</code>.
          </p>
        )}
        {isSaved && <Saved rig={rig} />}
      </div>
    </section>
  );
}
