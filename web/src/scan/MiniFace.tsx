import { Sticker } from "../parts/Net";
import { colourName } from "../words";

/** One face as it was seen. */
export function MiniFace({ colours }: { colours: string }) {
  const letters = colours.split("");
  return (
    <span
      class="face"
      data-size={Math.sqrt(letters.length)}
      role="img"
      aria-label={letters.map(colourName).join(", ")}
    >
      {letters.map((colour, i) => (
        <Sticker key={i} colour={colour} />
      ))}
    </span>
  );
}
