import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, scan } from "cubist";
import { hard } from "./support.mjs";

const colours = {
  W: [245, 245, 245],
  R: [200, 20, 30],
  G: [0, 160, 70],
  Y: [250, 220, 0],
  O: [255, 120, 0],
  B: [0, 70, 190],
};
const cube = hard.replace(/./g, (face) => "WRGYOB"["URFDLB".indexOf(face)]);
const cell = 40;

/** Draws each of the `faces` at its column and row, counted in stickers. */
function draw(columns, rows, faces, channels) {
  const [width, height] = [columns * cell, rows * cell];
  const data = new Uint8ClampedArray(width * height * channels);
  const fill = (left, top, side, colour) => {
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++) {
        data.set([...colour, 255].slice(0, channels), (y * width + x) * channels);
      }
    }
  };
  for (let i = 0; i < columns * rows; i++) {
    fill((i % columns) * cell, Math.floor(i / columns) * cell, cell, [130, 130, 130]);
  }
  for (const [stickers, column, row] of faces) {
    fill(column * cell, row * cell, 3 * cell, [10, 10, 10]);
    for (const [i, letter] of [...stickers].entries()) {
      const [x, y] = [column + (i % 3), row + Math.floor(i / 3)];
      fill(x * cell + 3, y * cell + 3, cell - 6, colours[letter]);
    }
  }
  return { width, height, data };
}

function net(stickers, channels = 4) {
  const [columns, rows] = [
    [4, 7, 4, 4, 1, 10],
    [1, 4, 4, 7, 4, 4],
  ];
  const faces = stickers.match(/.{9}/g).map((face, i) => [face, columns[i], rows[i]]);
  return draw(14, 11, faces, channels);
}

test("a net is read, in RGBA or RGB", async () => {
  assert.equal(await scan(net(cube)), cube);
  assert.equal(await scan(net(cube, 3)), cube);
  await assert.rejects(scan(net(cube), { size: 2 }), { code: "wrong_length" });
});

test("six photos are read in any order", async () => {
  const photos = cube.match(/.{9}/g).map((face) => draw(5, 5, [[face, 1, 1]], 4));
  const read = await scan(photos.reverse());
  const grips = ["", "x", "x2", "x'", "z", "z'"].flatMap((top) =>
    ["", "y", "y2", "y'"].map((front) => apply(`${top} ${front}`, { cube })),
  );
  assert.ok((await Promise.all(grips)).includes(read));
  assert.ok((await Promise.all(grips)).includes(await scan([...photos, photos[0]])));
  await assert.rejects(scan(photos.slice(0, 2)), { message: /still unseen/ });
});

test("what is no cube is refused", async () => {
  const flipped = [...cube];
  [flipped[7], flipped[19]] = [flipped[19], flipped[7]];
  await assert.rejects(scan(net(flipped.join(""))), { name: "CubistError", code: "flipped_edge" });
  await assert.rejects(scan(draw(5, 5, [], 4)), { code: "no_cube_found" });
  await assert.rejects(scan({ ...net(cube), width: 9 }), { code: "bad_image" });
  await assert.rejects(scan("net.png"), { code: "invalid_argument" });
  await assert.rejects(scan([]), { code: "invalid_argument" });
});
