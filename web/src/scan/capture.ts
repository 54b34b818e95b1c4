// Feeds a camera's frames to the scanner, which decides when a face is captured.

import { Store } from "../state/store";
import { messageOf, sentence } from "../words";
import { KeptPictures } from "./kept-pictures";
import { acceptScan, flipped, pixelsOf, scanner } from "./scanner";
import type { LiveView, PhotoScan, Scan } from "./types";

const frameSide = 640;
export const slots = [0, 1, 2, 3, 4, 5];

/** For each slot, the frame in which its face was captured, as the camera gave it. */
const kept = new KeptPictures("v1.camera", (value) => value === null || value instanceof ImageData);

interface State {
  view: LiveView | null;
  frame: { width: number; height: number };
  result: PhotoScan | null;
  mirrored: boolean;
  /** The ids of the cameras that there are to choose from. */
  cameras: string[];
  problem: string;
}

function cameraProblem(error: unknown): string {
  if (!isSecureContext) {
    return "Browsers allow the camera only over HTTPS. Open Cubist at an https:// address, or use pictures.";
  }
  switch (error instanceof DOMException ? error.name : "") {
    case "NotAllowedError":
    case "SecurityError":
      return "The camera was refused. Allow it in this site's settings, beside the address bar, and try again. Or use pictures.";
    case "NotFoundError":
    case "OverconstrainedError":
      return "No camera was found. Connect one and try again, or use pictures.";
    case "NotReadableError":
    case "AbortError":
      return "The camera could not start. Close other apps that use it, and try again.";
    default:
      return sentence(messageOf(error));
  }
}

export class Capture extends Store<State> {
  private run = new AbortController();
  private cameraId: string | undefined;
  private lastFrame: ImageData | null = null;

  constructor() {
    super({
      view: null,
      frame: { width: 4, height: 3 },
      result: null,
      mirrored: false,
      cameras: [],
      problem: "",
    });
  }

  /** The faces that are already captured stay. */
  start(video: HTMLVideoElement, cameraId?: string) {
    this.stop();
    const { signal } = (this.run = new AbortController());
    this.set({ problem: "", view: null });
    this.watchCamera(video, cameraId, signal).catch((error: unknown) => {
      if (!signal.aborted) this.fail(cameraProblem(error));
    });
  }

  stop() {
    this.run.abort();
  }

  switchCamera(video: HTMLVideoElement) {
    const { cameras } = this.state;
    this.start(video, cameras[(cameras.indexOf(this.cameraId ?? "") + 1) % cameras.length]);
  }

  async captureNow() {
    const frame = this.lastFrame;
    if (await scanner().call("capture", undefined)) await this.review(frame);
  }

  flip(video: HTMLVideoElement, mirrored: boolean) {
    kept.keep(kept.pictures, mirrored);
    this.set({ mirrored });
    this.start(video, this.cameraId);
  }

  startAgain(video: HTMLVideoElement) {
    kept.keep([]);
    this.start(video, this.cameraId);
  }

  edit(scan: Scan) {
    kept.handOver();
    acceptScan(scan);
  }

  async retake(slot: number) {
    await scanner().call("retake", slot);
    await this.review(null);
  }

  private fail(problem: string) {
    this.stop();
    this.set({ problem, view: null });
  }

  private async open(cameraId: string | undefined, signal: AbortSignal) {
    const choice = cameraId ? { deviceId: { exact: cameraId } } : { facingMode: "environment" };
    const stream = await navigator.mediaDevices.getUserMedia({
      video: { ...choice, width: { ideal: 1280 }, height: { ideal: 720 } },
    });
    for (const track of stream.getTracks()) {
      if (signal.aborted) track.stop();
      signal.addEventListener("abort", () => track.stop());
      track.onended = () => this.fail("The camera was disconnected. Connect it, and try again.");
      this.cameraId = track.getSettings().deviceId;
    }
    signal.throwIfAborted();
    return stream;
  }

  private async watchCamera(video: HTMLVideoElement, id: string | undefined, signal: AbortSignal) {
    // The scanner is fetched while the browser asks for permission.
    const opening = this.open(id, signal);
    // Faces that were captured before are shown even if the camera is refused.
    await Promise.all([opening.catch(() => null), this.resume(signal)]);
    video.srcObject = await opening;
    signal.throwIfAborted();
    await video.play();
    const devices = await navigator.mediaDevices.enumerateDevices();
    const cameras = devices.filter(({ kind }) => kind === "videoinput");
    this.set({ cameras: cameras.map(({ deviceId }) => deviceId) });

    const canvas = document.createElement("canvas");
    for (;;) {
      const frame = pixelsOf(video, video.videoWidth, video.videoHeight, frameSide, canvas);
      const { width, height } = frame;
      const began = performance.now();
      const view = await this.feed(frame, began / 1000);
      signal.throwIfAborted();
      this.set({ view, frame: { width, height } });
      if (view.state === "captured") await this.review(frame);
      // Fifteen frames a second are plenty, and spare the battery.
      await new Promise((resolve) => setTimeout(resolve, began + 66 - performance.now()));
      await new Promise(requestAnimationFrame);
      signal.throwIfAborted();
    }
  }

  private feed(frame: ImageData, seconds: number) {
    this.lastFrame = frame;
    return scanner().call("feed", { frame: kept.mirrored ? flipped(frame) : frame, seconds });
  }

  /** Starts the scanner, and captures the kept frames again, each in the slot that it had. */
  private async resume(signal: AbortSignal) {
    await kept.open();
    signal.throwIfAborted();
    this.set({ mirrored: kept.mirrored });
    await scanner().call("startLive", undefined);
    const capture = async (frame: ImageData | null | undefined) => {
      signal.throwIfAborted();
      if (frame) await this.feed(frame, 0);
      return !!frame && (await scanner().call("capture", undefined));
    };
    // Slots fill in order, so a stand-in holds each empty one until the rest are full.
    const standIn = kept.pictures.find(Boolean);
    const empty: number[] = [];
    for (const slot of slots) {
      if (await capture(kept.pictures[slot])) continue;
      empty.push(slot);
      await capture(standIn);
    }
    for (const slot of empty) await scanner().call("retake", slot);
    this.show(await scanner().call("scanLive", undefined), signal);
  }

  /** After a capture, which was of `frame`, or a retake. */
  private async review(frame: ImageData | null) {
    const { signal } = this.run;
    const result = await scanner().call("scanLive", undefined);
    const full = slots.filter((slot) => result.photos[slot]?.colours);
    // A face of another size empties the slots, and takes the first.
    const newest = frame ? (full.find((slot) => !kept.pictures[slot]) ?? 0) : null;
    const frameIn = (slot: number) => (slot === newest ? frame : (kept.pictures[slot] ?? null));
    kept.keep(slots.map((slot) => (full.includes(slot) ? frameIn(slot) : null)));
    this.show(result, signal);
  }

  private show(result: PhotoScan, signal: AbortSignal) {
    this.set({ result });
    if (result.scan.status !== "sure" || signal.aborted) return;
    kept.clear();
    acceptScan(result.scan);
  }
}
