import { expect, test } from "./support/app";
import { after, repainted, solved, solves } from "./support/cubes";

test("takes scrambles and stickers as text, and says where one is wrong", async ({ app }) => {
  await app.open();
  await app.shows("Already solved");
  await app.enter("R U2 f’ (M x)2");
  await app.hasCube(after("R U2 f' (M x)2"));
  await app.enter("UUFFUBRRRRFDDBDBFDLLLLUB");
  await app.hasCube("WWGGWBRRRRGYYBYBGYOOOOWB");

  await app.enter("R U <b>Q</b>");
  await expect(app.page.getByRole("alert")).toContainText("Column 5");
  await expect(app.page.getByRole("textbox")).toHaveValue("R U <b>Q</b>");
  await app.page.keyboard.press("Escape");
  await expect(app.button("Text")).toBeFocused();
  await app.hasCube("WWGGWBRRRRGYYBYBGYOOOOWB");
});

test("scrambles either size at random, and solves it", async ({ app }) => {
  await app.open();
  for (const size of ["3×3", "2×2"]) {
    await app.click(size);
    const start = await app.stickers();
    await app.click("Random");
    const scramble = await app.page.getByText("Scramble:").innerText();
    const cube = after(scramble.replace("Scramble:", ""), start);
    await app.hasCube(cube);
    await app.solve();
    const moves = await app.moves();
    expect(solves(moves, cube)).toBe(true);
    expect(moves.split(" ").length).toBeLessThanOrEqual(size === "3×3" ? 20 : 11);
    await app.click("Edit");
  }
});

test("explains an illegal cube as it is painted, repairs it, and undoes", async ({ app }) => {
  const cube = after("R U F");
  const wrong = repainted(cube, 18, "B");
  await app.open(cube);
  await app.page.getByRole("radio", { name: /^blue/ }).check();
  await app.sticker("F1").click();
  await app.shows("This cube cannot be solved");
  expect(await app.marked("faulty")).toEqual([18]);
  await app.click("Solve");
  await expect(app.page.locator(".findings")).toBeFocused();

  await app.click("Repair it");
  await app.hasCube(cube);
  await app.click("Undo");
  await app.hasCube(wrong);
  await app.page.keyboard.press("Control+z");
  await app.hasCube(cube);
  await app.click("Redo");
  await app.hasCube(wrong);
});

test("a cube in any grip can be typed, and its last stickers are filled in", async ({ app }) => {
  const cube = after("R U F' L2 D B x y");
  await app.open();
  await app.click("Clear");
  await app.shows("48 stickers to go");
  await app.sticker("U1").focus();
  await app.page.keyboard.type(cube.slice(0, 51).toLowerCase() + "w");
  await app.page.keyboard.press("Backspace");
  await app.click("Fill in the rest");
  await app.hasCube(cube);

  await app.sticker("F4").focus();
  await app.page.keyboard.press("ArrowLeft");
  await expect(app.sticker("L6")).toBeFocused();
  await app.solve();
  await app.shows("Hold the cube with green on top and red in front.");
  expect(solves(await app.moves(), cube)).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("one face at a time is enlarged for painting", async ({ app }) => {
    await app.open();
    await app.button("Edit the back face").tap();
    await app.shows("Back face, seen with the white centre above it");
    await app.page.getByRole("radio", { name: /^red/ }).tap();
    await app.sticker("B3").tap();
    await app.hasCube(repainted(solved, 47, "R"));
    await app.button("Rotate the back face's stickers").tap();
    await app.hasCube(repainted(solved, 53, "R"));
  });
});
