import { readCampaignFile } from '@shared/formats/campaignFile'
import { expect, test } from '../support/app'
import { goTo, openCrew, saved } from '../support/campaign'
import { figure, moneyPage } from '../support/moneyPage'
import { print, savePdf } from '../support/print'
import { exported } from '../support/storage'

test('from an empty profile to a printed sheet, a restart and a second profile', async ({ app, launch }) => {
  const { page } = app
  const { button, type, addEntry, submit } = moneyPage(page)
  await submit(
    'New campaign',
    { 'Campaign name': 'São Ж 龍 🚀', 'Month names': 'Thaw, Bloom, Frost', 'First year': '-1' },
    'Create campaign',
  )
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('São Ж 龍 🚀')

  await submit('New crew', { Name: 'Night Shift' }, 'Create crew')
  await expect(page.getByLabel('New member')).toBeFocused()
  await page.getByLabel('New member').pressSequentially('Ada\nHands ×3\n')
  await type('ST of Ada', '14')
  await page.getByRole('tab', { name: 'Appearance' }).click()
  await page.getByRole('radio', { name: 'Professional' }).click()
  await expect(page.getByText('$300.00 a month')).toBeVisible()

  await goTo(app, 'Reputation')
  await submit('New faction', { Name: 'Harbor Guild' }, 'Add faction')
  await page.getByRole('gridcell').click()
  await page.keyboard.type('-2\n')
  await expect(page.getByRole('grid').getByRole('textbox')).toHaveValue(/^−2/)

  await goTo(app, 'Licenses')
  await submit(
    'New license',
    { Name: 'Arms permit', Holder: ['Ada'], 'License class': ['LC 1'] },
    'Grant license',
  )
  await expect(page.getByText('LC 1: yes')).toBeVisible()

  await goTo(app, 'Jobs')
  await submit('New job', { Name: 'Guard the quay' }, 'Add job')
  await expect(page.getByRole('row', { name: 'Guard the quay' })).toContainText('Night Shift')

  await goTo(app, 'Ledger')
  await addEntry('Salvage', 'First haul', 'Income', '1,800')
  await addEntry('Fuel', '', 'Expense', '3,80')
  await goTo(app, 'Upkeep')
  await button('Close month').click()
  await expect(page.getByText('What closing Bloom −1 will do')).toBeVisible()
  await expect(figure(page, 'In all funds')).toHaveText('$1,496.20')

  await openCrew(app, 'Night Shift')
  await button('Print').click()
  // A new faction is Secret, and the dialog starts on the players' edition.
  expect((await savePdf(app)).flat).not.toContain('Harbor Guild')
  const { flat } = await print(app, { Edition: 'GM edition' })
  for (const text of [
    'Night Shift',
    '14 highest (Ada) + 3 × 3 assisting',
    'Professional',
    'Harbor Guild',
    '−2',
    'Arms permit',
    '$1,496.20',
  ])
    expect(flat).toContain(text)

  await saved(app)
  const before = await exported(app)
  await app.restart()
  await expect(figure(app.page, 'In all funds')).toHaveText('$1,496.20')
  const { path, bytes } = await app.save('out.crewbook', () => app.menu('Export campaign'))
  expect(readCampaignFile(bytes)).toEqual(before)

  const second = await launch()
  await second.willOpen([path])
  await second.page.getByRole('button', { name: 'Import a campaign' }).click()
  await expect(figure(second.page, 'In all funds')).toHaveText('$1,496.20')
  expect(await exported(second)).toEqual(before)
})
