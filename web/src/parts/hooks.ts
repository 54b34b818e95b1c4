import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (event: WindowEventMap[Name]) => latest.current(event);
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
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of it whenever the page is hidden.
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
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
