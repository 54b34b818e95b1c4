import { Remote } from "../core/workers";
import { closeDialog } from "../state/dialogs";
import { notify } from "../state/notices";
import { stopSearch } from "../state/search";
import { setCube } from "../state/work";
import "../styles/scan.css";
import type { Scan } from "./types";
import type { ScannerService } from "./worker";

let worker: Remote<ScannerService> | undefined;

const newWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export function scanner() {
  if (!worker || worker.broken) {
    worker = new Remote(newWorker());
  }
  return worker;
}

/** A real net is found in a moment, but a cluttered photo can keep the search going for minutes. */
const netMilliseconds = 15_000;

/** Null if there is none. It has a worker to itself, so that it can be given up. */
export async function readNet(picture: ImageData) {
  const own = newWorker();
  const remote = new Remote<ScannerService>(own);
  let signal: AbortSignal | undefined;
  try {
    await remote.call("load", undefined);
    signal = AbortSignal.timeout(netMilliseconds);
    return await remote.call("readNet", picture, { signal });
  } catch (error) {
    if (signal?.aborted) return null;
    throw error;
  } finally {
    own.terminate();
  }
}

/** Puts whatever was read in the editor, with its doubts. */
export function acceptScan({ status, stickers, doubtful, candidates, problem }: Scan) {
  const doubts = { problem, stickers: doubtful, readings: candidates };
  stopSearch();
  setCube(stickers, status === "sure" ? {} : { doubts });
  closeDialog();
  if (status === "sure") notify("done", "Cube scanned");
}

/** Scaled down, if it has more than `longestSide` pixels either way. */
export function pixelsOf(
  source: CanvasImageSource,
  width: number,
  height: number,
  longestSide: number,
  canvas = document.createElement("canvas"),
): ImageData {
  const scale = Math.min(longestSide / Math.max(width, height), 1);
  canvas.width = Math.max(Math.round(width * scale), 1);
  canvas.height = Math.max(Math.round(height * scale), 1);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no memory left for the picture");
  context.imageSmoothingQuality = "medium";
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}
