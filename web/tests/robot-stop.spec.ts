// Stop is always at hand, and the page says what is true now.

import { App, expect } from "./support/app";
import { audit } from "./support/audit";
import { faults, patch, phone, rigFile, says, test } from "./support/robot";
import type { Robot } from "../src/robot/types";

const bar = (app: App) => app.page.getByRole("region", { name: "Robot", exact: true });
const stopButton = (app: App) => bar(app).getByRole("button", { name: "Stop" });

/** A job that goes on until it is stopped, however slow the test is. */
async function startEndlessJob(app: App) {
  await app.page.getByLabel("Confirm each frame").check();
  await app.click("Inspect");
  await expect(bar(app)).toContainText("Check the picture");
}

async function showsStopAnd(app: App, text: string) {
  for (const top of [0, 100_000]) {
    await app.page.evaluate((y) => scrollTo(0, y), top);
    await expect(bar(app).getByText(text)).toBeInViewport({ ratio: 1 });
    await expect(stopButton(app)).toBeInViewport({ ratio: 1 });
    await stopButton(app).click({ trial: true });
  }
}

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 360, height: 600 } });
  test("Stop and the status are in view on every screen", async ({ app, open, context }) => {
    await open("four-arm", "R");
    await startEndlessJob(app);
    await showsStopAnd(app, "Check the picture");
    await app.page.getByRole("link", { name: "Solver" }).click();
    await showsStopAnd(app, "Check the picture");
    await app.page.reload();
    await showsStopAnd(app, "Check the picture");

    await context.setOffline(true);
    await stopButton(app).click();
    await showsStopAnd(app, "The server does not answer");
    await showsStopAnd(app, "The stop did not get through");
    await audit(app.page, "bar-lost");
    await context.setOffline(false);

    await app.click("Settings");
    await expect(app.page.getByRole("dialog")).toBeVisible();
    await showsStopAnd(app, "Check the picture");
    await audit(app.page, "bar-dialog");
    await stopButton(app).click();
    await expect(bar(app).getByRole("status")).toHaveText("Stopped");
    await expect(bar(app)).not.toContainText("did not get through");
    await app.click("Close");
    await app.click("Hide the robot's bar");
    await expect(bar(app)).toHaveCount(0);
  });
});

test("a solver's tab without the token can stop the robot", async ({ app, open, context }) => {
  const { url } = await open("four-arm", "R");
  const other = new App(await context.newPage(), url);
  await other.open();
  await startEndlessJob(app);
  await showsStopAnd(other, "The robot is working");
  await stopButton(other).press("Space");
  await says(app, "Stopped");
  await expect(bar(other)).toHaveCount(0);
});

test("Esc closes a dialog, and only without one stops the robot", async ({ app, open }) => {
  const { url, token } = await open("four-arm", "R");
  await startEndlessJob(app);
  await app.click("Settings");
  await expect(app.page.getByRole("dialog")).toBeVisible();
  await app.page.keyboard.press("Escape");
  await expect(app.page.getByRole("dialog")).toHaveCount(0);
  await app.click("Keep it");
  await app.shows("Frame 2 of 4.");
  await app.page.keyboard.press("Escape");
  await says(app, "Stopped");
  const headers = { Authorization: `Bearer ${token}` };
  const state = await app.page.request.get(`${url}api/v1/robot/state`, { headers });
  expect(await state.json()).toMatchObject({ stops: 1 });
});

test("a failed order's notice goes once it is no longer true", async ({ app, open }) => {
  await open(rigFile("base = 'four-arm'"), "R");
  const notice = app.page.getByText("did not answer that order");
  await app.page.route("**/robot/job", async (route) => {
    await app.page.context().setOffline(true);
    await route.abort();
  });
  await app.click("Grab");
  await expect(notice).toBeVisible();
  await app.page.context().setOffline(false);
  await expect(notice).toHaveCount(0);

  await app.page.route("**/robot/patches", (route) => route.abort(), { times: 1 });
  await patch(app, "D1").press("ArrowRight");
  await app.click("Save the patches");
  await expect(notice).toBeVisible();
  await app.click("Save the patches");
  await app.shows("Saved in");
  await expect(notice).toHaveCount(0);
});

test("after a jam the page says how to go on", async ({ app, open }) => {
  await open("six-motor", "R U", ...faults("missed-steps=200"));
  await app.click("Start");
  await app.shows(/jammed against/);
  await app.shows("Start the server again without its fault");

  // The same state, as a real robot would give it.
  await app.page.route("**/robot/state", async (route) => {
    const robot = (await (await route.fetch()).json()) as Robot;
    const rig = { ...robot.rig, pace: null };
    await route.fulfill({ json: { ...robot, rig, mid_turn: [{ face: "R", steps: 9 }] } });
  });
  await app.shows("Do not use Realign");
  await app.shows("Turn every face into line by hand");
  await expect(app.button("I did it by hand")).toBeEnabled();
  await audit(app.page, "jam");
  await app.page.unrouteAll({ behavior: "wait" });
});
