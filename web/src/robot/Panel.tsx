import { useEffect, useState } from "preact/hooks";
import { Callout } from "../parts/Callout";
import { useWindowEvent } from "../parts/hooks";
import { useStore } from "../state/store";
import { CameraCard } from "./CameraCard";
import { Controls } from "./Controls";
import { CubeCard } from "./CubeCard";
import { drafts, needsCheck } from "./drafts";
import { Progress } from "./Progress";
import { enterToken, refusal, remote, takeTokenFromAddress } from "./remote";
import "./robot.css";
import { installStopBar, panel } from "./StopBar";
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
          That token is not this server's. Each start of the server makes a new one. Edits that you
          had not saved will be there again.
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
      <button class="button primary">Unlock</button>
    </form>
  );
}

function Cards({ robot, isFree }: { robot: Robot; isFree: boolean }) {
  const { rig } = robot;
  useStore(drafts);
  return (
    <div class="robot-panel">
      <h2>
        {rig.name} {rig.pace !== null && <small>simulated, at {rig.pace}× speed</small>}
      </h2>
      <div class="robot-run">
        <Progress robot={robot} isFree={isFree} />
        <Controls robot={robot} isFree={isFree} needsCheck={needsCheck(robot)} />
      </div>
      <div class="robot-views">
        {rig.jobs.includes("look") && <CameraCard robot={robot} isFree={isFree} />}
        <CubeCard robot={robot} isFree={isFree} />
      </div>
    </div>
  );
}

export default function Panel() {
  const { link, isLost, robot, ordering } = useStore(remote);
  useEffect(() => {
    takeTokenFromAddress();
    installStopBar();
    panel.set({ isShown: true });
    return () => {
      panel.set({ isShown: false });
      refusal.clear();
    };
  }, []);
  useWindowEvent("hashchange", takeTokenFromAddress);

  if (link === "locked" || link === "refused") return <Lock isRefused={link === "refused"} />;
  if (link === "absent") {
    return (
      <Callout tone="info">
        There is no robot here. To try one, run{" "}
        <code>cubist serve --rig six-motor --simulate R</code>
      </Callout>
    );
  }
  if (!robot) return <p class="muted">{isLost ? "This page keeps trying." : "Loading…"}</p>;
  return <Cards robot={robot} isFree={!isLost && !ordering && !robot.job} />;
}
