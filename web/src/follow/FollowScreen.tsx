import { useRef, useState } from "preact/hooks";
import { sizeOf } from "../core/core";
import { Button, Choice } from "../parts/Button";
import { Callout } from "../parts/Callout";
import { CubeView } from "../parts/CubeView";
import { useArrivalFocus, useWakeLock } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { Net } from "../parts/Net";
import { methods, type Method } from "../solving/types";
import { openDialog } from "../state/dialogs";
import { copy } from "../state/entry";
import { twizzleLink } from "../state/link";
import { solve, stopSearch } from "../state/search";
import { settings, speeds } from "../state/settings";
import { useStore } from "../state/store";
import { amend, type Solution, type Work } from "../state/work";
import { counted } from "../words";
import { Instruction } from "./Instruction";
import { MoveList } from "./MoveList";
import { SearchStatus } from "./SearchStatus";
import { Transport, usePlayer } from "./Transport";

const methodChoices = Object.entries(methods).map(
  ([method, { label }]) => [method as Method, label] as const,
);

function Extras({ stickers, solution }: { stickers: string; solution: Solution }) {
  return (
    <div class="extras">
      <Button kind="quiet" icon="copy" onClick={() => void copy(solution.moves, "Moves copied")}>
        Copy the moves
      </Button>
      <a
        class="button quiet"
        href={twizzleLink(stickers, solution)}
        target="_blank"
        rel="noreferrer"
      >
        <Icon name="external" />
        Open in Twizzle
      </a>
      <Button kind="quiet" icon="help" onClick={() => openDialog({ name: "legend" })}>
        Notation
      </Button>
      <Button kind="quiet" icon="camera" onClick={() => openDialog({ name: "camera" })}>
        Lost? Rescan
      </Button>
    </div>
  );
}

export function FollowScreen({ work, solution }: { work: Work; solution: Solution }) {
  const { stickers, position } = work;
  const step = solution.steps[position - 1];
  const speed = speeds[useStore(settings).speed];
  const player = usePlayer(solution, position, speed.pause);
  const [replays, setReplays] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  useArrivalFocus(heading);
  useWakeLock();

  const edit = () => {
    stopSearch();
    amend({ following: false });
  };
  const changeMethod = (method: Method) => {
    player.pause();
    void solve(method);
  };
  return (
    <div class="follow-screen">
      <div class="summary">
        <Button icon="back" onClick={edit}>
          Edit
        </Button>
        <h2 ref={heading} tabIndex={-1}>
          {counted(solution.steps.length, "move")}
          {solution.optimal && <small> proved shortest</small>}
        </h2>
      </div>
      <div class="status">
        {work.doubts && (
          <Callout tone="doubt">
            The scan was not sure of this cube. Compare the net with yours before you start.
          </Callout>
        )}
        <SearchStatus solution={solution} />
      </div>
      <section class="card stage" aria-label="The move to make">
        <div class="pictures">
          <CubeView
            stickers={stickers}
            moves={solution.moves}
            made={position}
            speed={speed.turns}
            replays={replays}
          />
          <Net stickers={step?.stickers ?? stickers} step={step} />
        </div>
        <Instruction
          solution={solution}
          position={position}
          announced={!player.playing || speed === speeds.slow}
          onReplay={() => setReplays(replays + 1)}
        />
        <Transport player={player} position={position} total={solution.steps.length} />
      </section>
      <section class="listing" aria-label="The solution">
        {sizeOf(stickers) === 3 && (
          <Choice
            label="Method"
            options={methodChoices}
            value={solution.method}
            onChoose={changeMethod}
          />
        )}
        <MoveList solution={solution} position={position} onJump={player.jumpTo} />
        <Extras stickers={stickers} solution={solution} />
      </section>
    </div>
  );
}
