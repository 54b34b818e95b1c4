import { useLayoutEffect, useState } from "preact/hooks";

/** A value that components can watch. It is replaced, never changed. */
export class Store<State extends object> {
  private readonly watchers = new Set<() => void>();

  constructor(public state: State) {}

  set(changes: Partial<State>) {
    this.state = { ...this.state, ...changes };
    for (const watcher of this.watchers) watcher();
  }

  watch(watcher: () => void) {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

export function useStore<State extends object>(store: Store<State>): State {
  const [, redraw] = useState(store.state);
  useLayoutEffect(() => {
    redraw(store.state);
    return store.watch(() => redraw(store.state));
  }, [store]);
  return store.state;
}
