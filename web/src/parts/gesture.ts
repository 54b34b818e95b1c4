/** How far a finger goes before its direction can be told. */
const slopPixels = 10;
/** A finger that rests this long has taken hold of the cube. */
const holdMilliseconds = 350;

/**
 * Tells a drag on the 3D cube from a swipe that is meant to scroll the page. A finger drags if it
 * sets off sideways, or rests first. A mouse always drags.
 */
export class Gesture {
  private kind: "drag" | "scroll" | undefined;

  constructor(private readonly press: PointerEvent) {
    if (press.pointerType === "mouse") this.kind = "drag";
  }

  get isDrag() {
    return this.kind === "drag";
  }

  /** Takes each movement, and says whether it is a part of the drag. */
  drags(move: PointerEvent) {
    const { press } = this;
    if (move.pointerId !== press.pointerId) return false;
    const [across, down] = [Math.abs(move.x - press.x), Math.abs(move.y - press.y)];
    if (move.timeStamp - press.timeStamp >= holdMilliseconds) this.kind ??= "drag";
    if (Math.hypot(across, down) >= slopPixels) this.kind ??= across > down ? "drag" : "scroll";
    return this.isDrag;
  }
}
