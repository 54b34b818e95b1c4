import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** The controls that a finger could not hit. A control's label counts as part of it. */
function smallTargets() {
  const controls = document.querySelectorAll("button, a, select, summary, input, textarea");
  return [...controls].flatMap((control) => {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    return control.checkVisibility() && Math.min(width, height) < 43.99
      ? (control.ariaLabel ?? control.textContent)
      : [];
  });
}

/** Only if CUBIST_SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string) {
  const folder = process.env.CUBIST_SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
}

/** Checks what is on the screen with axe, and for small targets and sideways scrolling. */
export async function audit(page: Page, name: string) {
  await screenshot(page, name);
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults, name).toEqual([]);
  expect.soft(await page.evaluate(smallTargets), name).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.body.scrollWidth - innerWidth), name)
    .toBeLessThanOrEqual(0);
}
