// The pictures of a scan that is not finished outlast its dialog, and a reload: a phone may drop the
// page while its camera app is open.

import { judge } from "../core/core";
import { database } from "../state/database";
import { fieldsIn, listIn, textOr } from "../state/storage";
import { session, solutionBy } from "../state/work";

const stored = database("cubist-pictures", "pictures");

/** Changes with each move that is followed, after which pictures no longer show the real cube. */
function placeNow() {
  const { stickers, followed } = session.state.work;
  return followed ? [stickers, followed, solutionBy(followed)?.position].join() : "";
}

/** Whether the cube in the editor needs no more from its pictures. */
function isSettled() {
  const { stickers, doubts, solutions } = session.state.work;
  return solutions.length > 0 || (!doubts && !judge(stickers).fault);
}

export class KeptPictures<Picture> {
  pictures: Picture[] = [];
  /** Whether they are flipped before they are read. */
  mirrored = false;
  /** Whether what they show has gone to the editor. */
  handedOver = false;
  private place = "";
  private loading: Promise<void> | undefined;

  constructor(
    private readonly key: string,
    private readonly isPicture: (value: unknown) => value is Picture,
  ) {}

  /** Loads them, and drops those of a cube that is finished or has been turned since. */
  async open() {
    await (this.loading ??= this.load());
    const isTurned = placeNow() !== "" && placeNow() !== this.place;
    if (isTurned || (this.handedOver && isSettled())) this.clear();
  }

  keep(pictures: Picture[], mirrored = this.mirrored) {
    Object.assign(this, { pictures, mirrored, handedOver: false, place: placeNow() });
    this.save();
  }

  handOver() {
    this.handedOver = true;
    this.save();
  }

  clear() {
    this.keep([], false);
  }

  private async load() {
    const fields = fieldsIn(await stored.get(this.key).catch(() => null));
    this.pictures = listIn(fields.pictures).filter(this.isPicture);
    this.mirrored = fields.mirrored === true;
    this.handedOver = fields.handedOver === true;
    this.place = textOr(fields.place, "");
  }

  private save() {
    const { pictures, mirrored, handedOver, place } = this;
    // Without storage, they still last until a reload.
    stored.set(this.key, { pictures, mirrored, handedOver, place }).catch(() => undefined);
  }
}
