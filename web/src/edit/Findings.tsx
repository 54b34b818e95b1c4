import type { Verdict } from "../core/core";
import { Button } from "../parts/Button";
import { Callout } from "../parts/Callout";
import { amend, setCube, type Doubts, type Work } from "../state/work";
import { counted, sentence } from "../words";

function ScanDoubts({ stickers, doubts }: { stickers: string; doubts: Doubts }) {
  const { readings } = doubts;
  const shown = readings.indexOf(stickers);
  const next = shown >= 0 && readings.length > 1 && readings[(shown + 1) % readings.length];
  return (
    <Callout
      tone="doubt"
      actions={
        <>
          {next && (
            <Button onClick={() => setCube(next, { doubts })}>
              Next reading ({shown + 1}/{readings.length})
            </Button>
          )}
          <Button onClick={() => amend({ doubts: undefined })}>
            {stickers.includes("?") ? "Dismiss" : "It matches"}
          </Button>
        </>
      }
    >
      {doubts.stickers.length > 0 && (
        <strong>Check the {counted(doubts.stickers.length, "marked sticker")}. </strong>
      )}
      {sentence(doubts.problem)}
      {stickers.includes("?") &&
        " Compare each face with your cube, and rotate any that lies the wrong way up."}
    </Callout>
  );
}

function Judgement({ work, verdict }: { work: Work; verdict: Verdict }) {
  const repair = verdict.fault?.repair;
  const mend = (label: string) =>
    repair && <Button onClick={() => setCube(repair)}>{label}</Button>;
  switch (verdict.state) {
    case "solved":
      return (
        <Callout tone="done">
          <strong>Already solved.</strong> Scan, paint or scramble a cube to begin.
        </Callout>
      );
    case "scrambled":
      return work.doubts ? null : (
        <Callout tone="done">
          <strong>Ready to solve.</strong>
          {work.scramble && <span class="scramble"> Scramble: {work.scramble}</span>}
        </Callout>
      );
    case "unfinished":
      return (
        <Callout tone="info" actions={mend("Fill in the rest")}>
          <strong>{counted(work.stickers.split("?").length - 1, "sticker")} to go.</strong>{" "}
          {repair
            ? sentence(verdict.fault.message)
            : "Choose a colour, then the stickers that have it."}
        </Callout>
      );
    case "illegal":
      return (
        <Callout tone="problem" announced actions={mend("Repair it")}>
          <strong>This cube cannot be solved.</strong> {sentence(verdict.fault.message)}
        </Callout>
      );
  }
}

/** What there is to say about the cube in the editor. */
export function Findings({ work, verdict }: { work: Work; verdict: Verdict }) {
  return (
    <>
      {work.doubts && work.doubts.problem !== verdict.fault?.message && (
        <ScanDoubts stickers={work.stickers} doubts={work.doubts} />
      )}
      <Judgement work={work} verdict={verdict} />
    </>
  );
}
