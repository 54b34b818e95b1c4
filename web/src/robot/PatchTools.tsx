import { useState } from "preact/hooks";
import { moved, resized, type Delta, type Patch } from "./patches";
import type { Frame } from "./types";

interface Props {
  frame: Frame;
  patches: Patch[];
  chosen: number;
  together: boolean;
  onChoose: (index: number) => void;
  onTogether: (together: boolean) => void;
  onChange: (patches: Patch[]) => void;
}

/** What is being typed stays, although the page is redrawn with each news from the robot. */
function NumberField({ value, onSet }: { value: number; onSet: (value: number) => void }) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      value={typed ?? value}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget }) => {
        setTyped(undefined);
        onSet(currentTarget.valueAsNumber);
      }}
    />
  );
}

/** The chosen patch in numbers, for what a drag cannot do exactly or someone cannot drag. */
export function PatchTools(props: Props) {
  const { frame, patches, chosen, together, onChoose, onTogether, onChange } = props;
  const area = patches[chosen]?.area ?? [];
  const set = (part: number, value: number) => {
    const by = Number.isFinite(value) ? value - (area[part] ?? 0) : 0;
    const delta: Delta = part % 2 === 0 ? [by, 0] : [0, by];
    onChange(
      part < 2
        ? moved(patches, together ? "all" : chosen, delta, frame)
        : resized(patches, chosen, delta, frame),
    );
  };
  return (
    <div>
      <div class="patch-numbers">
        <label class="field">
          Patch
          <select value={chosen} onChange={(event) => onChoose(event.currentTarget.selectedIndex)}>
            {patches.map(({ name }, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {["X", "Y", "Width", "Height"].map((label, part) => (
          <label key={label} class="field">
            {label}
            <NumberField value={area[part] ?? 0} onSet={(value) => set(part, value)} />
          </label>
        ))}
      </div>
      <label class="switch">
        Move all patches together
        <input
          type="checkbox"
          role="switch"
          checked={together}
          onChange={() => onTogether(!together)}
        />
      </label>
    </div>
  );
}
