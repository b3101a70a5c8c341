import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

/** Fails on any axe violation in what the page now shows, in the light or the dark theme. */
export async function expectAccessible(page: Page, within?: string) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    // Colors in mid-transition would give a false contrast.
    await page.evaluate(() => {
      const finite = document
        .getAnimations()
        .filter(({ effect }) => effect?.getTiming().iterations !== Infinity)
      finite.forEach((animation) => animation.finish())
    })
    // The other mode opens a second page, which Electron cannot.
    const axe = new AxeBuilder({ page }).setLegacyMode()
    const { violations } = await (within ? axe.include(within) : axe).analyze()
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 4).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    )
    expect(found, `axe violations in the ${colorScheme} theme`).toEqual([])
  }
}
