// The pictures that someone has brought so far. A phone takes them one at a time.

import { dialogs } from "../state/dialogs";
import { Store } from "../state/store";
import { messageOf, sentence } from "../words";
import { acceptScan, pixelsOf, readNet, scanner } from "./scanner";
import type { PhotoScan } from "./types";

const netSide = 2400;
/** Even of a tall photo, this leaves the 540 pixels across that the face finder can use. */
const photoSide = 1280;

export interface Photo {
  /** Its number in the scanner. */
  id: number;
  name: string;
  thumbnail: string;
}

interface Tray {
  photos: Photo[];
  /** Of exactly these photos. */
  result: PhotoScan | null;
  problems: string[];
  busy: boolean;
}

export const tray = new Store<Tray>({ photos: [], result: null, problems: [], busy: false });

function complain(problem: string) {
  tray.set({ problems: [...tray.state.problems, problem] });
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

/** True if the picture was a net, which is a whole cube. */
async function take(file: File, mayBeNet: boolean) {
  const image = await decode(file);
  const pixels = (side: number, canvas?: HTMLCanvasElement) =>
    pixelsOf(
      image,
      image.naturalWidth || photoSide,
      image.naturalHeight || photoSide,
      side,
      canvas,
    );
  const net = mayBeNet && (await readNet(pixels(netSide)));
  if (net) {
    if (isShown()) acceptScan(net);
    return true;
  }
  if (tray.state.photos.length === 6) {
    throw new Error(
      `There are six photos already, so ${file.name} was left out. Remove one first.`,
    );
  }
  const id = await scanner().call("examinePhoto", pixels(photoSide));
  const canvas = document.createElement("canvas");
  pixels(240, canvas);
  const photo = { id, name: file.name, thumbnail: canvas.toDataURL("image/jpeg") };
  tray.set({ photos: [...tray.state.photos, photo], result: null });
  return false;
}

/** A slow scan must not replace a cube that someone has gone back to. */
const isShown = () => dialogs.state.open?.name === "pictures";

async function scanPhotos() {
  const ids = tray.state.photos.map(({ id }) => id);
  const result = ids.length > 0 ? await scanner().call("scanPhotos", ids) : null;
  tray.set({ result });
  if (result?.scan.status === "sure" && isShown()) {
    tray.set({ photos: [], result: null });
    acceptScan(result.scan);
  }
}

let queue = Promise.resolve();

function inTurn(change: () => Promise<void>) {
  queue = queue.then(async () => {
    tray.set({ busy: true, problems: [] });
    await change().catch((error: unknown) => complain(sentence(messageOf(error))));
    tray.set({ busy: false });
  });
}

export function addPictures(files: File[]) {
  inTurn(async () => {
    // Six at once are a new cube.
    if (files.length >= 6) tray.set({ photos: [], result: null });
    for (const file of files) {
      try {
        if (await take(file, files.length === 1)) return;
      } catch (error) {
        complain(sentence(messageOf(error)));
      }
    }
    await scanPhotos();
  });
}

export function removePhotos(unwanted: Photo[]) {
  inTurn(() => {
    const photos = tray.state.photos.filter((photo) => !unwanted.includes(photo));
    tray.set({ photos, result: null });
    return scanPhotos();
  });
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
