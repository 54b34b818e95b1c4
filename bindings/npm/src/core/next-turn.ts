/** Lets other events in. A timer would wait 4 ms, and far longer in a hidden tab. */
export function nextTurn(): Promise<unknown> {
  if ("setImmediate" in globalThis) return new Promise((resolve) => setImmediate(resolve));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
