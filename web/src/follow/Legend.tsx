import { inWords } from "../core/core";
import { faces } from "../words";

function Examples({ moves }: { moves: string[] }) {
  const words = inWords(moves.join(" "));
  return (
    <dl class="legend">
      {moves.map((move, i) => (
        <div key={move}>
          <dt>{move}</dt>
          <dd>{words[i]}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Legend() {
  return (
    <>
      <p>A letter turns one face a quarter turn clockwise, as if you were looking at that face.</p>
      <Examples moves={faces.map(({ letter }) => letter)} />
      <p>A mark after the letter changes the turn.</p>
      <Examples moves={["R'", "R2", "Rw"]} />
      <p>The teaching methods also turn the cube in your hands.</p>
      <Examples moves={["x", "y", "z"]} />
      <p class="muted with-keyboard">The arrow keys, Home and End step, and Space plays.</p>
    </>
  );
}
