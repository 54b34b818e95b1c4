// The first tap of a double tap may change the screen. The second must not press what has come
// to lie under the finger.

const gapMilliseconds = 500;
const reachPixels = 24;

export function ignoreStrayTaps() {
  let last: { event: MouseEvent; control: Element | null } | undefined;
  const onClick = (event: MouseEvent) => {
    // A click from the keyboard has no count.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const isStray =
      last?.control?.isConnected === false &&
      event.timeStamp - last.event.timeStamp < gapMilliseconds &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) < reachPixels;
    // Only the solver's screens: a robot's Stop must always be heard.
    if (isStray && event.target.closest(".edit-screen, .follow-screen")) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, control: event.target.closest("button") };
    }
  };
  addEventListener("click", onClick, { capture: true });
  // Taps with a key or a link between them are not a pair.
  for (const name of ["keydown", "hashchange"]) addEventListener(name, () => (last = undefined));
}
