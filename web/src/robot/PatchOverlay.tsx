import { useRef } from "preact/hooks";
import { moved, nearest, resized, type Delta, type Patch } from "./patches";
import type { Frame } from "./types";

interface Props {
  frame: Frame;
  patches: Patch[];
  chosen: number | null;
  /** Whether a move takes all patches along. */
  together: boolean;
  onChoose: (index: number) => void;
  onChange: (patches: Patch[]) => void;
}

interface Drag {
  pointer: number;
  start: Delta;
  before: Patch[];
  index: number;
  resizes: boolean;
}

const arrows: Record<string, Delta | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The patches over the picture, to drag or to move with the arrow keys. */
export function PatchOverlay({ frame, patches, chosen, together, onChoose, onChange }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag>();
  const [frameWidth, frameHeight] = frame;

  const change = (before: Patch[], index: number, delta: Delta, resizes: boolean) =>
    onChange(
      resizes
        ? resized(before, index, delta, frame)
        : moved(before, together ? "all" : index, delta, frame),
    );
  const focus = (index: number) =>
    root.current?.querySelectorAll<HTMLElement>(".patch")[index]?.focus({ preventScroll: true });
  const pointOf = ({ clientX, clientY }: PointerEvent): Delta => {
    const box = root.current?.getBoundingClientRect() ?? new DOMRect();
    return [
      ((clientX - box.x) / box.width) * frameWidth,
      ((clientY - box.y) / box.height) * frameHeight,
    ];
  };

  const onPointerDown = (event: PointerEvent) => {
    const { target, pointerId } = event;
    if (!event.isPrimary || event.button !== 0 || target === root.current) return;
    const resizes = target instanceof Element && target.matches(".corner");
    const start = pointOf(event);
    const index = resizes ? (chosen ?? 0) : nearest(patches, start);
    drag.current = { pointer: pointerId, start, before: patches, index, resizes };
    root.current?.setPointerCapture(pointerId);
    // Otherwise the focus would go to the patch on top, which may not be the nearest.
    event.preventDefault();
    focus(index);
  };
  const onPointerMove = (event: PointerEvent) => {
    if (drag.current?.pointer !== event.pointerId) return;
    const { start, before, index, resizes } = drag.current;
    const [x, y] = pointOf(event);
    // Another tab may save the other patches during the drag.
    const isDragged = (i: number) => i === index || (together && !resizes);
    const base = patches.map((patch, i) => (isDragged(i) ? (before[i] ?? patch) : patch));
    change(base, index, [x - start[0], y - start[1]], resizes);
  };
  const onKeyDown = (event: KeyboardEvent, index: number) => {
    const arrow = arrows[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      // About a pixel of the screen, however large the frame is.
      const step = Math.max(1, Math.round(frameWidth / 640));
      change(patches, index, [arrow[0] * step, arrow[1] * step], event.shiftKey);
    } else if (event.key === "Enter" || event.key === " ") {
      focus((index + (event.shiftKey ? patches.length - 1 : 1)) % patches.length);
    } else {
      return;
    }
    event.preventDefault();
  };

  const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
  return (
    <div
      ref={root}
      class="patches"
      role="group"
      aria-label="Patches"
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => (drag.current = undefined)}
    >
      {patches.map(({ name, area: [x, y, width, height] }, index) => (
        <div
          key={name}
          class={`patch ${index === chosen ? "chosen" : ""}`}
          style={{
            left: share(x, frameWidth),
            top: share(y, frameHeight),
            width: share(width, frameWidth),
            height: share(height, frameHeight),
          }}
          role="button"
          tabIndex={index === (chosen ?? 0) ? 0 : -1}
          aria-label={`Patch ${name}: ${width} by ${height} at ${x}, ${y}`}
          aria-describedby="patch-help"
          onFocus={() => onChoose(index)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          <span class="name">{name}</span>
          {index === chosen && <span class="corner" />}
        </div>
      ))}
    </div>
  );
}
