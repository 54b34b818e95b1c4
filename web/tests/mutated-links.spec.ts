// Links as chat programs and people mangle them. $FUZZ_LINKS is how many to try.

import { expect, test } from "./support/app";
import { after, hard, solves } from "./support/cubes";

const count = Number(process.env.FUZZ_LINKS ?? 150);
const seeds = [
  `v=1&method=two-phase&moves=U-_R-&cube=${after("R U")}`,
  `v=1&method=beginner&moves=x_(U_R_U-_R-)1_M2&cube=${after("M2 R U R' U' x'")}`,
  "v=1&method=optimal&moves=U-_R-&cube=UUFFUBRRRRFDDBDBFDLLLLUB",
  hard,
];
const pieces = [
  ...["&", "=", "_", "-", "2", "R", "W", "?", "(", ")", "[", ",", "#", "+", "é", "🟩", "<b>"],
  ...["%", "%00", "%0A", "%FF", "%ED%A0%80", "&v=2", "&moves=", "&cube=", "&method=__proto__"],
  ...["_y_", "_(R)4_", "_(R_U)1050_", "9".repeat(30)],
];

/** The same links on every run. */
function* mutatedLinks() {
  let state = 1;
  const below = (limit: number) => (state = (state * 48271) % 0x7fffffff) % limit;
  for (let made = 0; made < count; made++) {
    let link = seeds[below(seeds.length)] ?? "";
    for (let edits = 1 + below(2); edits > 0; edits--) {
      const at = below(link.length + 1);
      const kind = below(4);
      const added = kind < 2 ? pieces[below(pieces.length)] : kind === 2 ? link.charAt(at + 1) : "";
      link = link.slice(0, at) + (added ?? "") + link.slice(at + (kind === 0 ? 0 : 1));
    }
    yield link;
  }
}

/** Runs in the page, since a locator for each step would take ten times as long. */
async function follow(fragment: string) {
  const drawn = () => new Promise((resolve) => setTimeout(resolve));
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  location.hash = `#${fragment}`;
  await changed;
  await drawn();
  const texts = (selector: string) => all(selector).map((element) => element.textContent);
  const shown = {
    cube: all(".net .sticker").reduce((text, { dataset }) => text + (dataset.colour ?? ""), ""),
    moves: texts(".moves button").join(" "),
    alerts: texts("[role=alert]").join(),
  };
  for (const button of all("button[aria-label=Dismiss]")) button.click();
  await drawn();
  return shown;
}

test("a mangled link opens a cube or changes nothing, and never shows a wrong solution", async ({
  app,
}) => {
  test.setTimeout(240_000 + count * 100);
  await app.open(hard);
  let before = await app.page.evaluate(follow, hard);
  const outcomes = new Set<string>();
  for (const link of mutatedLinks()) {
    const shown = await app.page.evaluate(follow, link);
    if (shown.alerts.includes("does not hold a cube")) {
      outcomes.add("refused");
      expect([shown.cube, shown.moves], link).toEqual([before.cube, before.moves]);
    } else {
      outcomes.add(shown.moves ? "solution" : "cube");
      expect(shown.cube, link).toMatch(/^([WRGYOB?]{24}|[WRGYOB?]{54})$/);
      expect(!shown.moves || solves(shown.moves, shown.cube), link).toBe(true);
    }
    expect(shown.alerts, link).not.toMatch(/undefined|\[object|out of bounds|unreachable|abort/i);
    before = shown;
  }
  expect([...outcomes].sort()).toEqual(["cube", "refused", "solution"]);
});
