import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { joinCrew } from '@shared/crews/commands/members'
import { readGcs } from '@shared/formats/characters/gcs'
import { commitImport } from '@shared/imports/commands/imports'
import ImportDialog from '@renderer/features/import/ImportDialog.vue'
import { JOBS } from '@renderer/features/import/reading'
import { readArchive } from '@renderer/stores/archive'
import { mountDialog } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

function previewOf(text: string, test = new TestCampaign(), startCrewId = test.addCrew('Lantern')) {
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

it('says whom a lower count strikes from other crews', async () => {
  const test = new TestCampaign()
  const top = test.addCrew('Garrison', [{ name: 'Guards', count: 40 }])
  test.run(joinCrew, { crewId: test.addCrew('Red'), personIds: [test.roster(top)[0]!.id], heads: 10 })
  const page = await previewOf('Name\tCount\nGuards\t4', test, top)
  await expect.poll(page.text).toContain('Strikes 6 in Red, Count 40 → 4')
})

it.each([
  ['The same, renamed', 1],
  ['Someone else', 2],
])('asks about a character whose file has a new name: %s', async (answer, people) => {
  const test = new TestCampaign()
  const crewId = test.addCrew('Lantern')
  const arrival = readGcs(JSON.parse(readFileSync('tests/fixtures/pilot.gcs', 'utf8')), 'pilot.gcs')
  test.run(commitImport, { into: { crewId }, members: [{ arrival, personIds: [] }], entries: [], crews: [] })
  const found = [
    { kind: 'character', title: 'pilot.gcs', included: true, character: { ...arrival, name: 'Nova' } },
  ]
  const page = await mountDialog(test.whole, ImportDialog, {
    found,
    startCrewId: crewId,
    reader: { jobs: JOBS },
  })
  expect(page.button('Import').getAttribute('aria-disabled')).toBe('true')
  await page.click(answer)
  await page.click('Import')
  await page.result
  const names = [...page.campaign.state.people.values()].map(({ name }) => name)
  expect([names.length, names.at(-1)]).toEqual([people, 'Nova'])
})
