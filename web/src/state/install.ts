// Working offline, installing, and changing to a new version.

import { notify } from "./notices";
import { Store } from "./store";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installation = new Store<{ offline: boolean; prompt: InstallPrompt | null }>({
  offline: false,
  prompt: null,
});

addEventListener("beforeinstallprompt", (event) => {
  installation.set({ prompt: event as InstallPrompt });
});

function offerUpdate(worker: ServiceWorker) {
  const run = () => {
    // Another tab may have let it in already.
    if (worker.state !== "installed") location.reload();
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") location.reload();
    });
    worker.postMessage("take over");
  };
  notify("info", "A new version of Cubist is ready.", { label: "Update", run });
}

/** Browsers allow this only over HTTPS and on localhost. */
export async function keepForOffline() {
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  const registration = await navigator.serviceWorker.register("sw.js");
  const watch = (worker: ServiceWorker | null) => {
    const check = () => {
      const replacesOne = registration.active && registration.active !== worker;
      if (worker?.state === "installed" && replacesOne) offerUpdate(worker);
    };
    check();
    worker?.addEventListener("statechange", check);
  };
  watch(registration.waiting ?? registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
  await navigator.serviceWorker.ready;
  installation.set({ offline: true });
}
