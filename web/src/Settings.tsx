import { Button } from "./parts/Button";
import { Switch } from "./parts/Switch";
import { installation } from "./state/install";
import { settings } from "./state/settings";
import { useStore } from "./state/store";
import { tally } from "./state/tally";
import { counted } from "./words";

function Setting({ name, children }: { name: "letters" | "colourBlind"; children: string }) {
  return (
    <Switch checked={useStore(settings)[name]} onChange={(on) => settings.set({ [name]: on })}>
      {children}
    </Switch>
  );
}

export function Settings() {
  const { offline, prompt } = useStore(installation);
  const { saved } = useStore(tally);
  const install = () => {
    void prompt?.prompt();
    installation.set({ prompt: null });
  };
  return (
    <>
      <div>
        <Setting name="letters">Letters on stickers</Setting>
        <Setting name="colourBlind">Shades for colour blindness</Setting>
      </div>
      <p>Tightest has saved you {counted(saved, "move")} so far.</p>
      <p class="muted">
        {offline
          ? "Cubist is ready to work offline. To install it, choose Install or Add to Home Screen in the browser's menu."
          : isSecureContext
            ? "Cubist is not stored for offline use yet. If this stays so, allow site data for this page."
            : "Installing, offline use and the camera need this page to be served over HTTPS."}{" "}
        Your pictures never leave this device.
      </p>
      {prompt && (
        <Button kind="primary" onClick={install}>
          Install
        </Button>
      )}
    </>
  );
}
