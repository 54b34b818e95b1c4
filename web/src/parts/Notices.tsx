import { dismiss, notices } from "../state/notices";
import { useStore } from "../state/store";
import { Button } from "./Button";
import { Callout } from "./Callout";

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {useStore(notices).list.map((notice) => (
        <Callout
          key={notice.text}
          tone={notice.tone}
          actions={
            notice.tone !== "done" && (
              <>
                {notice.action && (
                  <Button onClick={notice.action.run}>{notice.action.label}</Button>
                )}
                <Button kind="quiet" icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
              </>
            )
          }
        >
          {notice.text}
        </Callout>
      ))}
    </div>
  );
}
