import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface Props {
  tone: "done" | "info" | "doubt" | "problem";
  actions?: ComponentChildren;
  /** Whether it is inside a region that screen readers already announce. */
  announced?: boolean;
  children: ComponentChildren;
}

const icons = { done: "check", info: "help", doubt: "help", problem: "warning" } as const;

export function Callout({ tone, actions, announced, children }: Props) {
  return (
    <div class={`callout ${tone}`} role={tone === "problem" && !announced ? "alert" : undefined}>
      <Icon name={icons[tone]} />
      <p>{children}</p>
      {actions && <div class="actions">{actions}</div>}
    </div>
  );
}
