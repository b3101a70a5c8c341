import 'fake-indexeddb/auto'
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test, vi } from 'vitest'
import { editCrew } from '@shared/crews/commands/crews'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { campaignFile, storeCampaign } from '@renderer/storage/campaigns'
import { useCampaign } from '@renderer/stores/campaign'
import { TestCampaign } from '../../support/testCampaign'

vi.mock('@shared/core/limits', async (original) => ({
  LIMITS: { ...(await original<any>()).LIMITS, campaignFileBytes: 100_000 },
}))
vi.stubGlobal('localStorage', { getItem: () => null })

const table = new TestCampaign()
const [owls, rats] = [table.addCrew('Owls'), table.addCrew('Rats')]
const exported = async () => Buffer.from(await campaignFile('test'))
/** Three bytes a character. */
const write = (crewId: string, bytes: number) =>
  useCampaign().dispatch(editCrew, { crewId, fields: { notes: '龍'.repeat(bytes / 3) } })

beforeEach(async () => {
  setActivePinia(createPinia())
  await storeCampaign(table.whole)
  await useCampaign().open('test')
})

test('a change that would leave a campaign too large to back up is refused, until there is room', async () => {
  await write(owls, 60_000)
  const before = await exported()
  await expect(write(rats, 45_000)).rejects.toThrow('too large to back up')
  expect(await exported()).toEqual(before)

  await write(owls, 30_000)
  await write(rats, 45_000)
  expect(readCampaignFile(await exported()).crews.get(rats)!.notes).toHaveLength(15_000)
})

test('the size follows the file through changes, undo and redo', async () => {
  const frame = async () => (await exported()).length - useCampaign().header!.bytes
  const first = await frame()
  expect(first).toBeLessThan(1024)
  for (const step of [
    () => write(owls, 9000),
    () => write(owls, 300),
    () => useCampaign().travel('undo'),
    () => useCampaign().travel('redo'),
  ]) {
    await step()
    expect(await frame()).toBe(first)
  }
})

test('a campaign that is too large does not replace the stored one', async () => {
  const before = await exported()
  const large = new TestCampaign()
  large.run(editCrew, { crewId: large.addCrew('Owls'), fields: { notes: '龍'.repeat(40_000) } })
  await expect(storeCampaign(large.whole)).rejects.toThrow('too large to back up')
  expect(await exported()).toEqual(before)
})
