// Feeds a camera's frames to the scanner, which decides when a face is captured.

import { Store } from "../state/store";
import { messageOf, sentence } from "../words";
import { acceptScan, pixelsOf, scanner } from "./scanner";
import type { LiveView, PhotoScan } from "./types";

const frameSide = 640;

interface State {
  view: LiveView | null;
  frame: { width: number; height: number };
  result: PhotoScan | null;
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
  private hasBegun = false;

  constructor() {
    super({ view: null, frame: { width: 4, height: 3 }, result: null, cameras: [], problem: "" });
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
    if (await scanner().call("capture", undefined)) await this.review();
  }

  async retake(slot: number) {
    await scanner().call("retake", slot);
    await this.review();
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
    const begun = this.hasBegun ? null : scanner().call("startLive", undefined);
    [video.srcObject] = await Promise.all([this.open(id, signal), begun]);
    this.hasBegun = true;
    await video.play();
    const devices = await navigator.mediaDevices.enumerateDevices();
    const cameras = devices.filter(({ kind }) => kind === "videoinput");
    this.set({ cameras: cameras.map(({ deviceId }) => deviceId) });

    const canvas = document.createElement("canvas");
    for (;;) {
      const frame = pixelsOf(video, video.videoWidth, video.videoHeight, frameSide, canvas);
      const { width, height } = frame;
      const began = performance.now();
      const input = { frame, seconds: began / 1000 };
      const view = await scanner().call("feed", input, { transfer: [frame.data.buffer] });
      signal.throwIfAborted();
      this.set({ view, frame: { width, height } });
      if (view.state === "captured") await this.review();
      // Fifteen frames a second are plenty, and spare the battery.
      await new Promise((resolve) => setTimeout(resolve, began + 66 - performance.now()));
      await new Promise(requestAnimationFrame);
      signal.throwIfAborted();
    }
  }

  private async review() {
    const { signal } = this.run;
    const result = await scanner().call("scanLive", undefined);
    this.set({ result });
    if (result.scan.status === "sure" && !signal.aborted) acceptScan(result.scan);
  }
}
