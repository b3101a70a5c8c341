import { writeNote } from '@shared/campaign/commands/campaign'
import { createFaction } from '@shared/standing/commands/factions'
import { expect, test } from '../support/app'
import { goTo, openCampaign } from '../support/campaign'
import { button } from '../support/storage'
import { TestCampaign } from '../support/testCampaign'

test('a note that names a secret says that it is held back, until it is released', async ({ app }) => {
  const table = new TestCampaign()
  table.run(createFaction, { name: 'Zebra' })
  table.run(writeNote, { note: 'A zebra crossing', shared: true })
  await openCampaign(app, table.whole)
  await goTo(app, 'Journal')

  const notice = app.page.getByText('It gives away a secret about Zebra.')
  await expect(notice).toBeVisible()
  await button(app.page, 'Release').click()
  await expect(notice).toBeHidden()
  await button(app.page, 'Undo').click()
  await expect(notice).toBeVisible()
})
