import { readFileSync } from "node:fs";
import { expect } from "./support/app";
import { audit } from "./support/audit";
import { after, hard, solves } from "./support/cubes";
import {
  darkness,
  desktop,
  faults,
  middleOf,
  patch,
  phone,
  rigFile,
  says,
  test,
} from "./support/robot";

test("the six-motor robot inspects, solves, scrambles and calibrates", async ({ app, open }) => {
  await open("six-motor", "R U F'");
  await expect(app.button("Grab")).toHaveCount(0);
  await app.click("Inspect");
  await says(app, "Scanned");
  await app.hasCube(after("R U F'"));
  await app.click("Start");
  await says(app, "Solved");
  const moves = app.page.getByRole("list", { name: "Solution" }).getByRole("listitem");
  expect(solves((await moves.allTextContents()).join(" "), after("R U F'"))).toBe(true);
  await expect(app.page.getByRole("timer")).toHaveText("3.2 s");

  await app.click("Calibrate");
  await app.click(/^The cube is solved/);
  await says(app, "Calibrated");
  await app.shows("six-motor.simulated.calibration.toml");
  await app.click("Scramble");
  await says(app, "Scrambled");
  await app.click("Start");
  await says(app, "Solved");
});

test("CUBOTino scans a cube any way up, and solves it", async ({ app, open }) => {
  await open("cubotino", "R U F'");
  await expect(app.button("Grab")).toHaveCount(0);
  for (const [job, done] of [
    ["Start", "Solved"],
    ["Scramble", "Scrambled"],
    ["Inspect", "Scanned"],
    ["Start", "Solved"],
  ] as const) {
    await app.click(job);
    await says(app, done);
  }
});

test("the four-arm robot grabs, asks about each frame, solves and releases", async ({
  app,
  open,
}) => {
  await open(rigFile("base = 'four-arm'\nscan.confirm = true"), "R U F'");
  await app.click("Grab");
  await says(app, "Holding the cube");
  await app.click("Start");
  await app.click("Take it again");
  for (let frame = 1; frame <= 4; frame++) {
    await app.shows(`Frame ${frame} of 4.`);
    await app.click("Keep it");
  }
  await says(app, "Solved");
  await app.click("Release");
  await says(app, "Released");
});

test.describe("in 3D", () => {
  test.use({ webgl: true });
  test("a solve is shown as it goes, and goes on after a stop mid-turn", async ({ app, open }) => {
    // The button is pressed in the fourth move, after a scan of 23.3 s.
    await open("six-motor", "R U F' D L B", "--pace", "6", ...faults("stop=27"));
    const cube = () => app.page.locator("canvas").screenshot();
    await app.click("Inspect");
    await says(app, "Scanned");
    const before = await cube();
    await app.click("Start");
    await says(app, "Stopped");
    await app.shows("3 of 6 moves are made");
    await app.hasCube(after("R U F'"));
    await expect.poll(async () => before.equals(await cube())).toBe(false);
    await expect(app.button("Start")).toBeDisabled();
    await audit(app.page, "mid-turn");
    await app.click("Realign");
    await says(app, "Realigned");
    await app.click("Start");
    await says(app, "Solved");
  });
});

test("an unsure scan waits for its correction", async ({ app, open }) => {
  await open("six-motor", "R U", ...darkness(1, 2, 3, 4, 5, 6, 7, 8));
  await app.click("Start");
  await says(app, "Check the stickers");
  expect(await app.marked("doubtful")).not.toEqual([]);
  await expect(app.button("Start")).toBeDisabled();

  await app.sticker("U1").focus();
  await app.page.keyboard.type(after("R U"));
  expect(await app.marked("doubtful")).toEqual([]);
  await expect(app.button("Start")).toBeDisabled();
  await app.click("It matches the cube");
  await app.click("Start");
  await says(app, "Solved");
});

test("patches move by mouse and by keyboard, and are saved", async ({ app, open }) => {
  const file = rigFile("base = 'four-arm'");
  await open(file, "");
  const { mouse, keyboard } = app.page;
  const { x, y, width } = await middleOf(app, "D1");
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + width / 2, 0, { steps: 3 });
  await mouse.up();
  for (const key of ["Enter", "ArrowDown", "Shift+ArrowRight"]) await keyboard.press(key);
  await app.page.getByLabel("Height").fill("9000");
  await app.click("Save the patches");
  await app.shows("Saved in");
  expect(readFileSync(file, "utf8")).toContain("D1 = [50, 0, 20, 20]");
  expect(readFileSync(file, "utf8")).toContain("D2 = [140, 16, 21, 134]");
});

test.describe("on a phone", () => {
  test.use(phone);
  test("a finger moves all patches, and a built-in rig gets a file", async ({ app, open }) => {
    await open("four-arm", "");
    await patch(app, "D1").tap();
    await app.page.getByLabel("Move all patches together").check();
    const { x, y, width } = await middleOf(app, "D1");
    const device = await app.page.context().newCDPSession(app.page);
    for (const [type, touchPoints] of [
      ["touchStart", [{ x, y }]],
      ["touchMove", [{ x, y: y + 3 * width }]],
      ["touchEnd", []],
    ] as const) {
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: [...touchPoints] });
    }
    await expect(patch(app, "D1")).toHaveAccessibleName(/at 40, 30$/);
    await app.click("Save the patches");
    await app.shows(/Saved in .*simulated\/four-arm.toml/);
    await app.page.reload();
    await expect(patch(app, "D4")).toHaveAccessibleName(/at 140, 130$/);
  });
});

test("stop gets through while the browser's connections are all taken", async ({ app, open }) => {
  const { url, token } = await open(
    "six-motor",
    "",
    "--pace",
    "1",
    "--searches",
    "6",
    "--threads",
    "1",
  );
  await app.click("Scramble");
  await says(app, "Scrambling");
  const searches = await app.page.evaluateHandle(async (cube) => {
    const stopping = new AbortController();
    const body = JSON.stringify({ cube, time: 600, max_length: 15 });
    const search = () => fetch("api/v1/solve", { method: "POST", body, signal: stopping.signal });
    return { stopping, replies: await Promise.all(Array.from({ length: 6 }, search)) };
  }, hard);
  await app.page.keyboard.press("Escape");

  const ask = async (path: string) => {
    const headers = { Authorization: `Bearer ${token}` };
    return (await app.page.request.get(`${url}api/v1/${path}`, { headers })).json() as unknown;
  };
  await expect.poll(() => ask("robot/state")).toMatchObject({ job: null, stops: 1 });
  expect(await ask("status")).toMatchObject({ searches: 6 });
  await searches.evaluate(({ stopping }) => stopping.abort());
  await says(app, "Stopped");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow", permissions: ["clipboard-read", "clipboard-write"] });
  test("the token stays out of addresses, links and caches", async ({ app, open }) => {
    const { page } = app;
    const addresses: string[] = [];
    page.context().on("request", (request) => addresses.push(request.url()));
    const { url, token } = await open("four-arm", "R");
    await expect(page).toHaveURL(`${url}#robot`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.reload();
    await expect(page.getByAltText("What the camera sees")).toBeVisible();
    await page.getByRole("link", { name: "Solver" }).click();
    await app.click("Share");
    await app.shows("Link copied");
    const kept = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0] ?? "");
      return (
        (await cache.keys()).map((request) => request.url).join() + JSON.stringify(localStorage)
      );
    });
    expect(kept).toContain("assets/");
    expect(kept).not.toContain("api/");
    expect([kept, await app.clipboard(), ...addresses].join()).not.toContain(token);
  });
});

test("without the token there is only stop", async ({ app, open, context }) => {
  const { url, panel } = await open("four-arm", "R");
  await app.page.getByRole("switch").check();
  await app.click("Inspect");
  await says(app, "Check the picture");

  const other = await context.newPage();
  await other.goto(url);
  await other.getByRole("link", { name: "Robot" }).click();
  await other.getByRole("button", { name: "Stop" }).click();
  await says(app, "Stopped");
  await other.getByLabel("Link or token").fill("0".repeat(32));
  await other.keyboard.press("Enter");
  await expect(other.getByText("not this server's")).toBeVisible();
  await other.getByLabel("Link or token").fill(panel);
  await other.keyboard.press("Enter");
  await expect(other.getByRole("status")).toHaveText("Stopped");

  await context.setOffline(true);
  await app.shows("The server does not answer");
  await app.click("Stop");
  await app.shows("The stop did not get through");
});

test("the panel's code is fetched only when it is opened", async ({ app, site }) => {
  const hasPanel = () => [...site.requested].some((name) => name.includes("Panel"));
  await app.open();
  expect(hasPanel()).toBe(false);
  await expect(app.page.getByRole("link", { name: "Robot" })).toHaveCount(0);
  await app.open("robot");
  await app.shows("There is no robot here");
  expect(hasPanel()).toBe(true);
  expect(site.strays.splice(0)).toEqual([expect.stringContaining("robot/state")]);
});

const forScreenshots = process.env.CUBIST_SCREENSHOTS !== undefined;
const looks = [
  ["six-motor", "phone", "light"],
  ["four-arm", "desktop", "dark"],
  ["six-motor", "desktop", "light"],
  ["four-arm", "phone", "dark"],
] as const;

for (const [rig, screen, colorScheme] of looks.slice(0, forScreenshots ? 4 : 2)) {
  const look = `${rig}-${screen}-${colorScheme}`;
  test.describe(look, () => {
    test.use({
      ...{ phone, desktop }[screen],
      colorScheme,
      webgl: forScreenshots,
      reducedMotion: "reduce",
    });

    test("the panel is accessible", async ({ app, open }) => {
      const check = (state: string) => audit(app.page, `${look}-${state}`);
      // These spoil each attempt of the second inspection.
      const dark = rig === "six-motor" ? [3, 4, 7, 8] : [3, 6, 7, 8, 9, 13, 16, 17, 18, 19];
      await open(rig, "R U F' R2 U", ...darkness(...dark));
      await app.page.getByRole("switch").check();
      await app.click("Inspect");
      await expect(app.button("Keep it")).toBeEnabled();
      await check("question");
      await app.click("Stop");
      await says(app, "Stopped");
      await app.page.getByRole("switch").uncheck();
      await app.click("Inspect");
      await says(app, "Check the stickers");
      await check("unsure");
      await app.click("Inspect");
      await app.click("Start");
      await says(app, "Solved");
      await app.page.evaluate(() => scrollTo(0, 0));
      await check("solved");
      await patch(app, "D1").press("ArrowLeft");
      await app.click("Save the patches");
      await app.shows("Saved in");
      await check("patches");
      await app.page.goto(`${app.url}#robot=0`);
      await app.shows("not this server's");
      await check("locked");
    });
  });
}
