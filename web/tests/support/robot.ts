// The fixture `open` serves a simulated robot, and opens its panel.

import { mkdirSync, writeFileSync } from "node:fs";
import { test as base, expect, type App, type Greeting } from "./app";

export type RobotGreeting = Greeting & { panel: string; token: string };
type Open = (rig: string, cube: string, ...more: string[]) => Promise<RobotGreeting>;

export const test = base.extend<{ open: Open }>({
  async open({ app, serve }, use, info) {
    process.env.XDG_CONFIG_HOME = info.outputPath("config");
    await use(async (rig, cube, ...more) => {
      const pace = more.includes("--pace") ? [] : ["--pace", "1000"];
      const greeting = (await serve(
        "--rig",
        rig,
        "--simulate",
        cube,
        ...pace,
        ...more,
      )) as RobotGreeting;
      await app.page.goto(greeting.panel);
      await says(app, "Ready");
      return greeting;
    });
  },
});

export const says = (app: App, title: string) =>
  expect(app.page.getByRole("status")).toHaveText(title);
export const patch = (app: App, name: string) => app.button(new RegExp(`^Patch ${name}:`));
export const faults = (...each: string[]) => each.flatMap((fault) => ["--fault", fault]);
export const darkness = (...pictures: number[]) =>
  faults(...pictures.map((n) => `camera-dark=${n}`));
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

export function rigFile(text: string) {
  const file = test.info().outputPath("mine.toml");
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(file, `version = 1\n${text}\n`);
  return file;
}

export async function middleOf(app: App, name: string) {
  await patch(app, name).scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await patch(app, name).boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2, width };
}
