import { expect, it } from 'vitest'
import ImportDialog from '@renderer/features/import/ImportDialog.vue'
import { JOBS } from '@renderer/features/import/reading'
import { readArchive } from '@renderer/stores/archive'
import { mountDialog } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

function previewOf(text: string) {
  const test = new TestCampaign()
  const startCrewId = test.addCrew('Lantern')
  const found = JOBS.readPasted({ text, campaign: test.state.campaign, kind: 'roster' })
  return mountDialog(test.whole, ImportDialog, { found, startCrewId, reader: { jobs: JOBS } })
}

it('waits until every doubtful row is decided, and lets an answer be changed', async () => {
  const page = await previewOf('Name\tST\nLoft\nAda\t12\nMax\t9')
  expect(page.button('Import').getAttribute('aria-disabled')).toBe('true')
  await page.click('Leave out')
  expect(page.text()).toContain('1 doubtful row to decide')
  await page.click('Keep the rest')
  expect(page.text()).toContain('Ready: 2 new members.')
  await page.click('A member')
  expect(page.text()).toContain('Ready: 3 new members.')
})

it('shares a ledger’s notes when told to', async () => {
  const page = await previewOf('Amount\tNote\n5\tTea')
  await page.click('Share these notes with the players')
  await page.click('Import')
  await page.result
  expect([...(await readArchive('ledger', { prefix: '' })).values()]).toMatchObject([
    { entries: [{ note: 'Tea', shared: true }] },
  ])
})
