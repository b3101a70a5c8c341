import { goTo } from '../support/campaign'
import { click, KEYSTROKE, type Rows, SCREEN } from './rows'

export const notes: Rows = async ({ app, page, repeat, time }) => {
  await goTo(app, 'Notes')
  const others = page.locator('nav[aria-label=Pages] a:not(.current)')
  await repeat('Open a page', SCREEN, async () => {
    const next = others.nth(3)
    const shows = `article[aria-label="${await next.innerText()}"] .markdown`
    return time({ shows }, () => click(next))
  })

  await page.getByLabel('Page text').focus()
  await page.locator('.cm-content').waitFor()
  await repeat('A keystroke in a page', KEYSTROKE, () => time({}, () => page.keyboard.press('a')))
  await page.keyboard.type(' [[')
  await repeat('A keystroke in a link', KEYSTROKE, (run) =>
    time({}, () => page.keyboard.press('smuggler'[run]!)),
  )
}
