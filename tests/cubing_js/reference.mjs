// Facelets, as cubing.js works them out. Only the order of the stickers is Cubist's.

import { KPuzzle } from "cubing/kpuzzle";
import { ExperimentalPGNotation, getPuzzleGeometryByName } from "cubing/puzzle-geometry";

/** For each face, as it lies in the cross net: the faces that are below it and to its right. */
const net = { U: "FR", R: "DB", F: "DR", D: "BR", L: "DF", B: "DL" };

function middleOf({ coords }) {
  const along = (axis) => coords.filter((_, i) => i % 3 === axis);
  return [0, 1, 2].map((axis) => along(axis).reduce((a, b) => a + b) / along(axis).length);
}

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** Gives a function from moves to the facelets that they make on a solved cube. */
export function referenceCube(size) {
  const geometry = getPuzzleGeometryByName(`${size}x${size}x${size}`, {
    allMoves: true,
    addRotations: true,
  });
  const puzzle = new KPuzzle(geometry.getKPuzzleDefinition(true), {
    experimentalPGNotation: new ExperimentalPGNotation(geometry, geometry.getOrbitsDef(true)),
  });
  const { faces, stickers } = geometry.get3d();
  const towards = Object.fromEntries(faces.map((face) => [face.name, middleOf(face)]));

  const indexOf = (sticker) => {
    const name = faces[sticker.face].name;
    const [row, column] = [...net[name]].map((side) => {
      const offset = dot(middleOf(sticker), towards[side]) / dot(towards[side], towards[side]);
      return Math.floor(((offset + 1) / 2) * size);
    });
    return ("URFDLB".indexOf(name) * size + row) * size + column;
  };
  const colours = new Map(stickers.map((s) => [`${s.orbit} ${s.ord} ${s.ori}`, faces[s.face].name]));

  return (moves) => {
    const { transformationData } = puzzle.algToTransformation(moves);
    const facelets = [];
    for (const sticker of stickers) {
      const { orbit, ord, ori } = sticker;
      const { permutation, orientationDelta } = transformationData[orbit];
      const sides = puzzle.definition.orbits.find((o) => o.orbitName === orbit).numOrientations;
      const side = (ori + sides - orientationDelta[ord]) % sides;
      facelets[indexOf(sticker)] = colours.get(`${orbit} ${permutation[ord]} ${side}`);
    }
    return facelets.join("");
  };
}
