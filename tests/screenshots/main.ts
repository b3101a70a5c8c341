// npm run screenshots: redraws the pictures in the README from the sample campaign.
import { join } from 'node:path'
import { goTo, openCrew, openSample } from '../support/campaign'
import { ROOT } from '../support/driver'
import { launchApp } from '../support/launch'
import { settle } from '../support/tour'

const app = await launchApp()
const { page } = app
const press = (name: string) => page.getByRole('button', { name }).last().click()

async function shoot(name: string, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme })
  await settle(app)
  const path = join(ROOT, 'docs/images', `${name}.png`)
  await page.screenshot({ path })
  console.log(path)
}

try {
  await openSample(app)
  await page.mouse.move(700, 20)
  await shoot('overview', 'light')

  await openCrew(app, 'The Magpies')
  await page.locator('[data-score=st]').hover()
  await shoot('crew-sheet', 'dark')

  await goTo(app, 'Reputation')
  await shoot('reputation', 'light')

  await goTo(app, 'Ships')
  await press('Start battle')
  await page.getByRole('dialog').getByRole('button', { name: 'Start battle' }).click()
  await press('Shields collapse')
  await page.mouse.move(700, 20)
  await shoot('battle', 'dark')
} finally {
  await app.dispose()
}
process.exit(0)
