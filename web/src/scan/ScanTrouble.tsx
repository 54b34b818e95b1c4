import { Callout } from "../parts/Callout";
import { problemOf, seemsMirrored } from "./scanner";
import type { Scan } from "./types";

/** Why six faces gave no sure cube, and what to do about it. */
export function ScanTrouble({ scan, advice }: { scan: Scan; advice: string }) {
  return (
    <Callout tone={scan.notOneCube ? "problem" : "doubt"} announced>
      {problemOf(scan)}{" "}
      {seemsMirrored(scan)
        ? "The colours lie as in a mirror: if this is a selfie, flip it."
        : advice}
    </Callout>
  );
}
