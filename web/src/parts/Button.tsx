import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  onClick: () => void;
  kind?: "primary" | "quiet" | "tile";
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  /** It keeps the focus, which a disabled button would drop. */
  unavailable?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, kind, icon, label, unavailable, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${kind ?? ""} ${children ? "" : "square"}`}
      aria-label={label}
      title={label}
      aria-disabled={unavailable || undefined}
      onClick={unavailable ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: (readonly [Value, string])[];
  value: Value;
  onChoose: (value: Value) => void;
}

/** A row of buttons, of which one is in. */
export function Choice<Value>({ label, options, value, onChoose }: ChoiceProps<Value>) {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={text}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChoose(option)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
