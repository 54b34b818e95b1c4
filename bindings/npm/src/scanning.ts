import { coreOptions } from "./arguments.js";
import { Module, type Factory } from "./core/module.js";
import { nextTurn } from "./core/next-turn.js";
import { check } from "./cubes.js";
import { CubistError } from "./error.js";
import type { Picture, ScanOptions } from "./options.js";
import { compileEmbedded, withPublicErrors } from "./runtime.js";

interface Scan {
  status: "sure" | "unsure" | "ambiguous" | "illegal" | "incomplete";
  stickers: string;
  candidates: string[];
  problem: string;
  warning: string;
  lookAt: string;
  clues: string[];
}

const codes = { unsure: "unsure_scan", ambiguous: "ambiguous_scan", incomplete: "no_cube_found" };

let loaded: Promise<[Factory, WebAssembly.Module]> | undefined;

async function load(): Promise<[Factory, WebAssembly.Module]> {
  try {
    const { createScanner, scannerUrl } = await import("./scanner-code.js");
    return [createScanner, await compileEmbedded(scannerUrl)];
  } catch (error) {
    loaded = undefined;
    throw error;
  }
}

/** The bytes of each pixel: 3 or 4. */
function channelsOf(picture: unknown, name: string) {
  const { width, height, data } = Object(picture) as Partial<Picture>;
  const isBytes = data instanceof Uint8Array || data instanceof Uint8ClampedArray;
  if (!isBytes || !Number.isInteger(width) || !Number.isInteger(height)) {
    const message = `${name} must have a width, a height, and its pixels as bytes in data`;
    throw new CubistError("invalid_argument", message);
  }
  const channels = data.length / (Number(width) * Number(height));
  if (Number(width) > 0 && (channels === 3 || channels === 4)) return channels;
  const size = `${data.length} bytes for ${Number(width)} by ${Number(height)} pixels`;
  throw new CubistError("bad_image", `${name} has ${size}, which is neither RGB nor RGBA`);
}

function copyOpaque(rgb: Picture["data"], rgba: Uint8Array) {
  rgba.fill(255);
  for (let i = 0; i < rgb.length; i++) rgba[i + Math.floor(i / 3)] = rgb[i] ?? 0;
}

async function read(pictures: Picture[]) {
  const channels = pictures.map((picture, i) =>
    channelsOf(picture, pictures.length === 1 ? "the picture" : `photo ${i + 1}`),
  );
  // An instance for each scan, since WebAssembly never gives back the memory of a large photo.
  const module = await Module.start(...(await (loaded ??= load())));
  const scanner = module.call("scanner_create") as number;
  module.call("scanner_take_big_cubes", scanner);
  for (const [i, { width, height, data }] of pictures.entries()) {
    const address = module.call("scanner_reserve", scanner, width, height) as number;
    const pixels = module.bytes(address, 4 * width * height);
    if (channels[i] === 4) pixels.set(data);
    else copyOpaque(data, pixels);
    if (pictures.length === 1) return module.call("scanner_read_net", scanner) as Scan | null;
    module.call("photos_choose", scanner, module.call("photos_examine", scanner) as number);
    await nextTurn();
  }
  return (module.call("photos_scan", scanner) as { scan: Scan }).scan;
}

/**
 * Reads a cube from one picture of its net, or from photos in any order and rotation: two of
 * opposite corners are enough, as are six of one face each. The facelets are in the letters WRGYOB.
 * Unless the reading is sure, it throws.
 */
export async function scan(
  pictures: Picture | readonly Picture[],
  options: ScanOptions = {},
): Promise<string> {
  const { size, ...unknown } = coreOptions(options, ["onNote"]);
  for (const name of Object.keys(unknown)) {
    throw new CubistError("invalid_argument", `there is no option "${name}" for scan`);
  }
  const list = [pictures].flat();
  if (list.length === 0) {
    throw new CubistError("invalid_argument", "give one net, or two or more photos");
  }
  const found = await withPublicErrors(() => read(list));
  if (!found) throw new CubistError("no_cube_found", "there is no net of a cube in the picture");
  const { status, stickers, candidates, problem, warning, lookAt, clues } = found;
  if (status !== "sure" && status !== "illegal") {
    const message = lookAt ? `${problem}. ${lookAt}` : problem;
    throw Object.assign(new CubistError(codes[status], message), { candidates, clues });
  }
  if (warning) options.onNote?.(warning);
  // For an illegal colouring, this throws the reason and its repair.
  return check(stickers, { size: size as ScanOptions["size"], input: "facelets" });
}
