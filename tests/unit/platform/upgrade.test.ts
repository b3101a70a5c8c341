import 'fake-indexeddb/auto'
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test, vi } from 'vitest'
import { host } from '@renderer/host'
import { campaignFileText, storeCampaign } from '@renderer/storage/campaigns'
import { db } from '@renderer/storage/database'
import { useCampaign } from '@renderer/stores/campaign'
import { useLibrary } from '@renderer/stores/library'
import { TestCampaign } from '../../support/testCampaign'

// A Crewbook of the future, whose format 2 writes crews' names in capitals.
vi.mock('@shared/campaign/migrations', async (original) => {
  const { migrate } = await original<any>()
  const shout = (file: any) => ({
    ...file,
    crews: file.crews.map((crew: any) => ({ ...crew, name: crew.name.toUpperCase() })),
  })
  return { FORMAT_VERSION: 2, migrate: (file: unknown) => migrate(file, [shout]) }
})
vi.mock('@renderer/host', () => ({ host: { backups: { write: vi.fn() } } }))
vi.mock('@renderer/storage/lock', () => ({ claimStorage: async () => true }))
vi.mock('@renderer/storage/inWorker', () => ({
  inWorker: async (work: any) => work((await import('@renderer/storage/jobs')).jobs),
}))
vi.stubGlobal('localStorage', { getItem: () => null, setItem() {} })

const writeBackup = vi.mocked(host.backups!.write)
const stored = () => campaignFileText('test')

async function launch() {
  setActivePinia(createPinia())
  await useLibrary().start()
  const { header, state } = useCampaign()
  return useLibrary().fault?.message ?? `format ${header!.format}: ${[...state.crews.values()][0].name}`
}

beforeEach(async () => {
  const table = new TestCampaign()
  table.addCrew('Owls')
  await storeCampaign(table.whole)
  await db.headers.update('test', { format: 1 })
  writeBackup.mockReset()
})

test('an interrupted upgrade leaves the old data whole, and a retry works', async () => {
  const before = await stored()
  // The header is written last, after the records have been cleared and replaced.
  const put = vi.spyOn(db.Table.prototype, 'put')
  put.mockRejectedValueOnce(new Error('Power cut.'))
  expect(await launch()).toBe('“Test” could not be opened. Power cut.')
  expect(await stored()).toBe(before)
  expect(writeBackup.mock.calls).toEqual([['upgrade', new TextEncoder().encode(before)]])

  expect(await launch()).toBe('format 2: OWLS')
})

test('no upgrade happens without its backup', async () => {
  const before = await stored()
  writeBackup.mockRejectedValueOnce(new Error('The disk is full.'))
  expect(await launch()).toContain('The disk is full.')
  expect(await stored()).toBe(before)
})

test('a campaign in a newer format is refused untouched', async () => {
  await db.headers.update('test', { format: 3 })
  const before = [await stored(), await db.headers.toArray()]
  expect(await launch()).toContain('saved by a newer Crewbook')
  expect([await stored(), await db.headers.toArray()]).toEqual(before)
})
