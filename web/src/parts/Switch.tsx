interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: string;
}

export function Switch({ checked, onChange, children }: Props) {
  return (
    <label class="switch">
      {children}
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
