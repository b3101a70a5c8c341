// npm run screenshots: redraws the pictures in the README from the sample campaign.
import { join } from 'node:path'
import { goTo, openCrew, openSample } from '../support/campaign'
import { ROOT } from '../support/driver'
import { launchApp } from '../support/launch'
import { settle } from '../support/tour'

const app = await launchApp()
const { page } = app
const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click()
const pointAtNothing = () => page.mouse.move(700, 20)

async function shoot(name: string, colorScheme: 'light' | 'dark', shown = page) {
  await shown.emulateMedia({ colorScheme })
  await settle(app)
  const path = join(ROOT, 'docs/images', `${name}.png`)
  await shown.screenshot({ path, animations: 'disabled' })
  console.log(path)
}

try {
  await openSample(app)
  await pointAtNothing()
  await shoot('overview', 'light')

  await openCrew(app, 'The Magpies')
  await page.locator('[data-score=st]').hover()
  await shoot('crew-sheet', 'dark')

  await goTo(app, 'Factions')
  await pointAtNothing()
  await shoot('factions', 'light')

  await goTo(app, 'Notes')
  await pointAtNothing()
  await shoot('notes', 'light')

  await press('Open player window')
  const playerWindow = await app.playerPage()
  await goTo(app, 'Encounter')
  await press('Start Trouble at the fuel depot')
  await page
    .getByRole('region', { name: 'The Magpies' })
    .getByRole('button', { name: 'Attack', exact: true })
    .click()
  // Typed dice, so that the picture shows a hit.
  await page.getByPlaceholder('or type your dice').fill('3 4 2')
  await press('Roll it all')
  await press('Done')
  await pointAtNothing()
  await shoot('fight', 'light')
  await shoot('player-window', 'dark', playerWindow)
  await press('End encounter')

  await goTo(app, 'Ships')
  await press('Start battle')
  await page.getByRole('dialog').getByRole('button', { name: 'Start battle' }).click()
  await page.getByRole('button', { name: 'Resolute', exact: true }).click()
  await page.getByRole('button', { name: 'Shields collapse' }).last().click()
  await pointAtNothing()
  await page.getByText('left the lists').waitFor({ state: 'hidden' })
  await shoot('battle', 'dark')
} finally {
  await app.dispose()
}
process.exit(0)
