// The pictures that someone has brought so far. A phone takes them one at a time.

import { dialogs } from "../state/dialogs";
import { Store } from "../state/store";
import { messageOf, sentence } from "../words";
import { KeptPictures } from "./kept-pictures";
import { acceptScan, flipped, pixelsOf, readNet, scanner } from "./scanner";
import type { PhotoScan, Scan } from "./types";

const netSide = 2400;
/** Even of a tall photo, this leaves the 540 pixels across that the face finder can use. */
const photoSide = 1280;

export interface Photo {
  /** Its number in the scanner. */
  id: number;
  file: File;
  thumbnail: string;
}

interface Tray {
  photos: Photo[];
  /** Of exactly these photos. */
  result: PhotoScan | null;
  mirrored: boolean;
  problems: string[];
  busy: boolean;
}

export const tray = new Store<Tray>({
  photos: [],
  result: null,
  mirrored: false,
  problems: [],
  busy: false,
});
const kept = new KeptPictures("v1.photos", (value) => value instanceof File);

function complain(error: unknown) {
  tray.set({ problems: [...tray.state.problems, sentence(messageOf(error))] });
}

async function undecodable(file: File) {
  const start = await file.slice(0, 12).text();
  return /\.hei[cf]$/i.test(file.name) || /ftyp(hei|hev|mif1)/.test(start)
    ? `This browser cannot open ${file.name}, which is a HEIC picture. Save it as JPEG or take a ` +
        "screenshot of it. On an iPhone, Settings > Camera > Formats > Most Compatible avoids HEIC."
    : `This browser cannot open ${file.name} as a picture. Choose a JPEG, PNG or WebP file.`;
}

/** An image element turns a photo upright, and reads SVG. */
async function decode(file: File) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new Error(await undecodable(file));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function scaled(image: HTMLImageElement, side: number, canvas?: HTMLCanvasElement) {
  const [width, height] = [image.naturalWidth || photoSide, image.naturalHeight || photoSide];
  const pixels = pixelsOf(image, width, height, side, canvas);
  return tray.state.mirrored ? flipped(pixels) : pixels;
}

async function addPhoto(file: File, image: HTMLImageElement) {
  if (tray.state.photos.length === 6) {
    throw new Error(
      `There are six photos already, so ${file.name} was left out. Remove one first.`,
    );
  }
  const id = await scanner().call("examinePhoto", scaled(image, photoSide));
  const canvas = document.createElement("canvas");
  scaled(image, 240, canvas);
  const photo = { id, file, thumbnail: canvas.toDataURL("image/jpeg") };
  tray.set({ photos: [...tray.state.photos, photo], result: null });
}

/** One that fails does not hold up the others. */
async function addPhotos(files: File[]) {
  for (const file of files) {
    await decode(file)
      .then((image) => addPhoto(file, image))
      .catch(complain);
  }
}

/** A slow scan must not replace a cube that someone has gone back to. */
const isShown = () => dialogs.state.open?.name === "pictures";

const filesInTray = () => tray.state.photos.map(({ file }) => file);

function empty() {
  kept.clear();
  tray.set({ photos: [], result: null, mirrored: false });
}

async function scanPhotos() {
  const ids = tray.state.photos.map(({ id }) => id);
  if (ids.length === 0 || tray.state.result) return;
  const result = await scanner().call("scanPhotos", ids);
  tray.set({ result });
  if (result.scan.status === "sure" && isShown()) {
    empty();
    acceptScan(result.scan);
  }
}

/** Reads the kept photos from the start. */
async function reread() {
  tray.set({ photos: [], result: null, mirrored: kept.mirrored });
  await addPhotos(kept.pictures);
}

let queue = Promise.resolve();

/** Makes one change at a time, and then scans the photos if it touched them. */
function inTurn(change: () => Promise<void> | void) {
  queue = queue.then(async () => {
    tray.set({ busy: true, problems: [] });
    await Promise.resolve().then(change).catch(complain);
    await scanPhotos().catch(complain);
    tray.set({ busy: false });
  });
}

/** The tray may hold a finished cube's photos, or lack those from before a reload. */
async function catchUp() {
  await kept.open();
  const isCurrent = kept.pictures.length === tray.state.photos.length;
  if (!isCurrent || kept.mirrored !== tray.state.mirrored) await reread();
}

export const openTray = () => inTurn(catchUp);

export function addPictures(files: File[]) {
  inTurn(async () => {
    await catchUp();
    const [only] = files.length === 1 ? files : [];
    const image = only && (await decode(only));
    const net = image && (await readNet(scaled(image, netSide)));
    if (net) {
      if (!isShown()) return;
      empty();
      acceptScan(net);
      return;
    }
    // Six at once are a new cube, and so is a seventh once six have gone to the editor.
    if (files.length >= 6 || (kept.handedOver && kept.pictures.length === 6)) {
      tray.set({ photos: [], result: null });
    }
    await (image ? addPhoto(only, image) : addPhotos(files));
    kept.keep(filesInTray());
  });
}

export function removePhotos(unwanted: Photo[]) {
  inTurn(() => {
    const photos = tray.state.photos.filter((photo) => !unwanted.includes(photo));
    tray.set({ photos, result: null });
    kept.keep(filesInTray());
  });
}

export function flipPhotos(mirrored: boolean) {
  inTurn(async () => {
    kept.keep(filesInTray(), mirrored);
    await reread();
  });
}

export function editPhotos(scan: Scan) {
  kept.handOver();
  acceptScan(scan);
}

export async function addFromClipboard() {
  try {
    const files: File[] = [];
    for (const item of await navigator.clipboard.read()) {
      const type = item.types.find((offered) => offered.startsWith("image/"));
      if (type) files.push(new File([await item.getType(type)], "the pasted picture", { type }));
    }
    if (files.length > 0) addPictures(files);
    else tray.set({ problems: ["The clipboard holds no picture. Copy one first."] });
  } catch {
    tray.set({
      problems: [
        "The browser did not allow reading the clipboard. Press Ctrl+V, or choose a file.",
      ],
    });
  }
}
