import { useEffect, useState } from "preact/hooks";
import { Callout } from "../parts/Callout";
import { useWindowEvent } from "../parts/hooks";
import { useStore } from "../state/store";
import { CameraCard } from "./CameraCard";
import { Controls, StopButton } from "./Controls";
import { CubeCard, useDraft } from "./CubeCard";
import { Progress } from "./Progress";
import { enterToken, followRobot, remote, stop, takeTokenFromAddress } from "./remote";
import "./robot.css";
import type { Robot } from "./types";

function Lock({ isRefused }: { isRefused: boolean }) {
  const [text, setText] = useState("");
  const unlock = (event: Event) => {
    event.preventDefault();
    enterToken(text);
    setText("");
  };
  return (
    <form class="card robot-lock" onSubmit={unlock}>
      <h2>The robot is locked</h2>
      <p>Open the link that the server printed when it started, or paste it here.</p>
      {isRefused && (
        <Callout tone="problem">
          That token is not this server's. Each start of the server makes a new one.
        </Callout>
      )}
      <label class="field">
        Link or token
        <input
          type="password"
          autocomplete="off"
          required
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="solve-bar">
        <button class="button primary">Unlock</button>
        <StopButton />
      </div>
      <p class="hint">Stop works without the token.</p>
    </form>
  );
}

function Desk({ robot, isFree }: { robot: Robot; isFree: boolean }) {
  const { rig } = robot;
  const [draft, setDraft] = useDraft(robot);
  const needsCheck = draft !== null || robot.cube?.source === "unsure_scan";
  return (
    <div class="robot-panel">
      <h2>
        {rig.name} {rig.pace !== null && <small>simulated, at {rig.pace}× speed</small>}
      </h2>
      <div class="robot-run">
        <Progress robot={robot} isFree={isFree} needsCheck={needsCheck} />
        <Controls robot={robot} isFree={isFree} needsCheck={needsCheck} />
      </div>
      <div class="robot-views">
        {rig.jobs.includes("look") && <CameraCard robot={robot} isFree={isFree} />}
        <CubeCard robot={robot} isFree={isFree} draft={draft} onDraft={setDraft} />
      </div>
    </div>
  );
}

export default function Panel() {
  const { link, robot, ordering } = useStore(remote);
  useEffect(() => {
    const following = new AbortController();
    takeTokenFromAddress();
    void followRobot(following.signal);
    return () => following.abort();
  }, []);
  useWindowEvent("hashchange", takeTokenFromAddress);
  useWindowEvent("keydown", ({ key, repeat }) => {
    if (key === "Escape" && !repeat) void stop();
  });

  if (link === "opening") return <p class="muted">Loading…</p>;
  if (link === "locked" || link === "refused") return <Lock isRefused={link === "refused"} />;
  if (link === "absent") {
    return (
      <Callout tone="info">
        There is no robot here. To try one, run{" "}
        <code>cubist serve --rig six-motor --simulate R</code>
      </Callout>
    );
  }
  return (
    <>
      {link === "lost" && (
        <div class="robot-lost">
          <Callout tone="problem" actions={!robot && <StopButton />}>
            <strong>The server does not answer.</strong> If it is still running, the robot may be
            moving. This page keeps trying.
          </Callout>
        </div>
      )}
      {robot && <Desk robot={robot} isFree={link === "open" && !ordering && !robot.job} />}
    </>
  );
}
