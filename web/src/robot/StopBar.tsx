// Stop, and what the robot is doing, at the top of every screen.

import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Store, useStore } from "../state/store";
import { drafts, needsCheck } from "./drafts";
import { followRobot, remote, stop } from "./remote";
import { statusOf } from "./status";
import "./stop-bar.css";

/** While the panel is on the screen, the bar is too, even for an idle robot. */
export const panel = new Store({ isShown: false });

const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

function wordsOf({ robot, isBusy, isLost, hasStopFailed }: typeof remote.state) {
  const usual = isLost
    ? { title: "The server does not answer", detail: "The robot may still be moving." }
    : robot
      ? statusOf(robot, needsCheck(robot))
      : {
          title: isBusy ? "The robot is working" : "Idle",
          detail: "Stop works without the token.",
        };
  const failure = "The stop did not get through. Press the robot's button, or cut its power.";
  return hasStopFailed ? { ...usual, detail: failure } : usual;
}

function Bar({ onHide }: { onHide?: () => void }) {
  const state = useStore(remote);
  useStore(drafts);
  const { title, detail } = wordsOf(state);
  const element = useRef<HTMLElement>(null);

  // The page and its dialogs leave this much room at the top.
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const measure = () => style.setProperty("--robot-bar", `${element.current?.offsetHeight}px`);
    const sizes = new ResizeObserver(measure);
    if (element.current) sizes.observe(element.current);
    return () => {
      sizes.disconnect();
      style.removeProperty("--robot-bar");
    };
  }, []);

  // It listens before anything else can close a dialog, whose Esc is not meant for the robot.
  useLayoutEffect(() => {
    const onKey = ({ key, repeat }: KeyboardEvent) => {
      if (key === "Escape" && !repeat && !topDialog()) void stop();
    };
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  }, []);

  return (
    <section
      ref={element}
      class={`robot-bar ${state.isLost || state.hasStopFailed ? "troubled" : ""}`}
      aria-label="Robot"
      // Space on Stop must press it, and not be taken for one of the solver's shortcuts.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <p>
        <strong role="status">{title}</strong>{" "}
        <small role={state.hasStopFailed ? "alert" : undefined}>{detail}</small>
      </p>
      {onHide && <Button kind="quiet" icon="close" label="Hide the robot's bar" onClick={onHide} />}
      {/* It is never unavailable: the page may be wrong about what the robot is doing. */}
      <button type="button" class="button robot-stop" onClick={() => void stop()}>
        Stop{" "}
        <kbd class="with-keyboard" aria-hidden="true">
          Esc
        </kbd>
      </button>
    </section>
  );
}

/** Away from the panel it comes up for a job, and stays if that ends badly or contact is lost. */
function StopBar() {
  const { link, robot, isBusy, isLost } = useStore(remote);
  const { isShown: isOnPanel } = useStore(panel);
  const [hasSeenJob, setSeenJob] = useState(false);
  const [isHidden, setHidden] = useState(false);
  useLayoutEffect(() => setSeenJob(!isOnPanel && (isBusy || hasSeenJob)), [isBusy, isOnPanel]);
  useLayoutEffect(() => setHidden(false), [isBusy, isLost]);

  if (isOnPanel) return link === "absent" || (link === "opening" && !isLost) ? null : <Bar />;
  if (isBusy && !isLost) return <Bar />;
  const hasBadNews = isLost || (hasSeenJob && Boolean(robot?.outcome?.error));
  return hasBadNews && !isHidden ? <Bar onHide={() => setHidden(true)} /> : null;
}

let isInstalled = false;

/** A modal dialog makes all that is outside it dead, so the bar moves into whichever is open. */
export function installStopBar() {
  if (isInstalled) return;
  isInstalled = true;
  const holder = document.createElement("div");
  holder.className = "robot-bar-holder";
  const place = () => {
    const dialog = topDialog();
    if (holder.parentNode === (dialog ?? document.body)) return;
    if (dialog) dialog.append(holder);
    else document.body.prepend(holder);
  };
  place();
  const changes = { subtree: true, childList: true, attributeFilter: ["open"] };
  new MutationObserver(place).observe(document.body, changes);
  render(<StopBar />, holder);
  void followRobot();
}
