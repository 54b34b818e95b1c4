// What the operator has set, and what others have saved, is never lost.

import { readFileSync, writeFileSync } from "node:fs";
import { App, expect } from "./support/app";
import { patch, rigFile, says, test, type RobotGreeting } from "./support/robot";

async function paintFirstSticker(app: App) {
  await app.sticker("U1").focus();
  await app.page.keyboard.type("R");
  await says(app, "Check the stickers");
}

test("saving keeps another tab's patches, and edits by hand", async ({ app, open, context }) => {
  const file = rigFile("base = 'four-arm'");
  const { url, panel } = await open(file, "");
  await patch(app, "D1").press("ArrowRight");
  // This tab starts with the first one's unsaved D1.
  const other = new App(await context.newPage(), url);
  await other.page.goto(panel);
  await patch(other, "D2").press("ArrowDown");

  await patch(app, "D1").press("ArrowRight");
  await app.click("Save the patches");
  await app.shows("Saved in");
  await expect(patch(other, "D1")).toHaveAccessibleName(/at 42, 15$/);
  writeFileSync(file, `${readFileSync(file, "utf8")}D3 = [1, 2, 30, 40] # by hand\n`);
  await other.click("Save the patches");
  await other.shows("Saved in");
  const text = readFileSync(file, "utf8");
  for (const line of ["D1 = [42, 15,", "D2 = [140, 16,", "D3 = [1, 2, 30, 40] # by hand"]) {
    expect(text).toContain(line);
  }
  await expect(patch(app, "D3")).toHaveAccessibleName(/at 1, 2$/);
});

test("drafts outlast a reload, the solver and a restart", async ({ app, open, serve, context }) => {
  const file = rigFile("base = 'four-arm'");
  const { url } = await open(file, "R");
  await app.page.getByLabel("Confirm each frame").check();
  await patch(app, "D1").press("ArrowRight");
  await paintFirstSticker(app);
  const hasDrafts = async (tab: App) => {
    await tab.hasCube("R".padEnd(24, "?"));
    await expect(patch(tab, "D1")).toHaveAccessibleName(/at 41, 15$/);
    await expect(tab.button("Save the patches")).toBeEnabled();
    await expect(tab.page.getByLabel("Confirm each frame")).toBeChecked();
  };
  await app.page.reload();
  await hasDrafts(app);
  await app.page.getByRole("link", { name: "Solver" }).click();
  await app.page.getByRole("link", { name: "Robot" }).click();
  await hasDrafts(app);

  const { panel } = (await serve("--rig", file, "--simulate", "R")) as RobotGreeting;
  await app.shows("not this server's");
  await app.page.getByLabel("Link or token").fill(panel);
  await app.click("Unlock");
  await hasDrafts(app);
  const fresh = new App(await context.newPage(), url);
  await fresh.page.goto(panel);
  await hasDrafts(fresh);
});

test("an edited net goes if the robot turns the cube meanwhile", async ({ app, open }) => {
  const { url, token } = await open("four-arm", "R");
  await paintFirstSticker(app);
  await app.page.goto("about:blank");
  await app.page.request.post(`${url}api/v1/robot/job`, {
    headers: { Authorization: `Bearer ${token}` },
    data: { job: "scramble" },
  });
  await app.page.goto(`${url}#robot`);
  await says(app, "Scrambled");
  await app.hasCube("?".repeat(24));
});

test("stored drafts of version 1 open, less whatever is damaged", async ({ app, open }) => {
  const file = rigFile("base = 'four-arm'");
  await open(file, "");
  const stickers = "WWWWRRRRGGGGYYYYOOOOBBB?";
  const patches = {
    D1: { from: [40, 15, 20, 20], to: [41, 16, 20, 20] },
    D2: { from: [140, 15, 20, 20], to: ["far", 0] },
    D4: null,
  };
  const stored = { net: { stickers, doubtful: [3], cubeChanges: 2 }, patches, confirms: true };
  await app.page.evaluate(
    (text) => sessionStorage.setItem("cubist.v1.robot-drafts", text),
    JSON.stringify({ [file]: stored }),
  );
  await app.page.reload();
  await app.hasCube(stickers);
  expect(await app.marked("doubtful")).toEqual([3]);
  await expect(patch(app, "D1")).toHaveAccessibleName(/at 41, 16$/);
  await expect(patch(app, "D2")).toHaveAccessibleName(/at 140, 15$/);
  await expect(app.page.getByLabel("Confirm each frame")).toBeChecked();
});
