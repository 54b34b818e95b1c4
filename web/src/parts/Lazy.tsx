import type { Attributes, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Callout } from "./Callout";

interface Props<Inner> {
  load: () => Promise<{ default: ComponentType<Inner> }>;
  props: Inner & Attributes;
}

/** A component whose code is fetched when it is first shown. */
export function Lazy<Inner>({ load, props }: Props<Inner>) {
  const [loaded, setLoaded] = useState<{ default: ComponentType<Inner> } | "failed">();
  useEffect(() => {
    load().then(setLoaded, () => setLoaded("failed"));
  }, []);
  if (loaded === "failed") {
    return (
      <Callout tone="problem">
        This part of the app could not be fetched. Check the connection, and reload the page.
      </Callout>
    );
  }
  return loaded ? <loaded.default {...props} /> : <p class="muted">Loading…</p>;
}
