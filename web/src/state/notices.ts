import { Store } from "./store";

export interface Notice {
  text: string;
  /** A "done" notice goes away by itself. The others stay until they are closed. */
  tone: "done" | "info" | "problem";
  action?: { label: string; run: () => void };
}

export const notices = new Store<{ list: Notice[] }>({ list: [] });

export function dismiss(notice: Notice) {
  notices.set({ list: notices.state.list.filter((other) => other !== notice) });
}

export function notify(tone: Notice["tone"], text: string, action?: Notice["action"]) {
  const notice = { tone, text, action };
  const others = notices.state.list.filter((other) => other.text !== text && other.tone !== "done");
  notices.set({ list: [...others.slice(-2), notice] });
  if (tone === "done") setTimeout(() => dismiss(notice), 4000);
  return notice;
}

/** Something about which one notice is up at a time, until it stops being true. */
export class Topic {
  private notice: Notice | undefined;

  say(tone: Notice["tone"], text: string) {
    this.clear();
    this.notice = notify(tone, text);
  }

  clear() {
    if (this.notice) dismiss(this.notice);
    this.notice = undefined;
  }
}
