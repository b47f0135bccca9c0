import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Colours are judged at rest. A spinner never rests, and a transition inside a closed fold never ends. */
const settled = (page: Page) =>
  page.waitForFunction(() =>
    document.getAnimations().every(({ effect }) => {
      const { target } = effect as KeyframeEffect;
      return effect?.getTiming().iterations === Number.POSITIVE_INFINITY || !target?.checkVisibility();
    }),
  );

/**
 * In light and in dark: no axe violation, and nothing wider than the screen.
 * With `SCREENSHOTS` set to a folder, it also saves how the page looked.
 */
export async function look(page: Page, name: string): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await settled(page);
    const folder = process.env.SCREENSHOTS;
    if (folder) {
      const fullPage = colorScheme === "dark";
      await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage, scale: "css" });
    }
    const { violations } = await new AxeBuilder({ page }).withTags(RULES).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `the width of ${name}`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
