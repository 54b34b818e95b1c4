// Ways for a cube to arrive, and for text to leave.

import { applyMoves, layoutOf, readCube, sizeOf } from "../core/core";
import { solver } from "../solving/solver";
import { messageOf } from "../words";
import { openDialog } from "./dialogs";
import { openLink } from "./link";
import { notify } from "./notices";
import { session, setCube } from "./work";

/** A scramble, stickers or a shared link. Throws if it is none of them. */
export function enterText(text: string) {
  const fragment = /^\s*https?:\/\/[^#\s]*#(\S+)\s*$/.exec(text)?.[1];
  if (fragment) openLink(fragment);
  else setCube(readCube(text, sizeOf(session.state.work.stickers)));
}

/** What was pasted or dropped on the page. */
export function enterTransfer(transfer: DataTransfer) {
  const files = [...transfer.files];
  const text = transfer.getData("text/plain");
  if (files.length > 0) {
    openDialog({ name: "pictures", files });
  } else if (text.trim()) {
    try {
      enterText(text);
    } catch {
      // There it is explained, and can be mended.
      openDialog({ name: "text", text });
    }
  }
}

export async function enterRandom() {
  const { stickers } = session.state.work;
  const { size, solved } = layoutOf(sizeOf(stickers));
  try {
    const scramble = await solver().call("scramble", size);
    if (session.state.work.stickers === stickers) {
      setCube(applyMoves(solved, scramble), { scramble });
    }
  } catch (error) {
    notify("problem", `No scramble could be made: ${messageOf(error)}.`);
  }
}

export async function copy(text: string, confirmation: string) {
  try {
    await navigator.clipboard.writeText(text);
    notify("done", confirmation);
  } catch {
    openDialog({ name: "copy", text });
  }
}
