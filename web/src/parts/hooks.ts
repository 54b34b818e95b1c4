import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** The document's events bubble up to the window. */
type PageEvents = WindowEventMap & Pick<DocumentEventMap, "visibilitychange">;

export function useWindowEvent<Name extends keyof PageEvents>(
  name: Name,
  listener: (event: PageEvents[Name]) => void,
) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (event: Event) => latest.current(event as PageEvents[Name]);
    addEventListener(name, relay);
    return () => removeEventListener(name, relay);
  }, [name]);
}

export const isTyping = ({ target }: Event) =>
  target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");

/** Keys that nothing else on the page has a use for. */
export function useShortcuts(listener: (event: KeyboardEvent) => void) {
  useWindowEvent("keydown", (event) => {
    const isTaken = event.defaultPrevented || isTyping(event);
    if (!isTaken && !document.querySelector("dialog[open]")) listener(event);
  });
}

export function useWidth(element: RefObject<HTMLElement>) {
  const [width, setWidth] = useState(0);
  const measure = () => setWidth(element.current?.clientWidth ?? 0);
  useLayoutEffect(measure);
  useWindowEvent("resize", measure);
  return width;
}

/** `performance.now()`, renewed a few times a second. */
export function useClock() {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 200);
    return () => clearInterval(timer);
  }, []);
  return performance.now();
}

/** Keeps the screen on, where the browser allows it: both hands are on the cube. */
export function useWakeLock() {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const request = () => {
      lock = lock.then((held) =>
        (held && !held.released) || document.hidden
          ? held
          : navigator.wakeLock.request("screen").catch(() => null),
      );
    };
    request();
    // The browser lets go of it whenever the page is hidden, and Safari grants it only after a tap.
    const listening = new AbortController();
    for (const name of ["visibilitychange", "click", "keydown"]) {
      document.addEventListener(name, request, listening);
    }
    return () => {
      listening.abort();
      void lock.then((held) => held?.release());
    };
  }, []);
}

/** When a screen replaces the one that had the focus, this element takes it. */
export function useArrivalFocus(element: RefObject<HTMLElement>) {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, [element]);
}
