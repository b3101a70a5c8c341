import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import { collectionsOf } from '@shared/campaign/formats'
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test, vi } from 'vitest'
import { host } from '@renderer/host'
import { campaignFile } from '@renderer/storage/campaigns'
import { db } from '@renderer/storage/database'
import { useCampaign } from '@renderer/stores/campaign'
import { useLibrary } from '@renderer/stores/library'

vi.mock('@renderer/host', () => ({
  host: { backups: { write: vi.fn(), list: async () => ({ backups: [] }) } },
}))
vi.mock('@renderer/storage/lock', () => ({ claimStorage: async () => true }))
vi.mock('@renderer/storage/inWorker', () => ({
  inWorker: async (work: any) => work((await import('@renderer/storage/jobs')).jobs),
}))
vi.stubGlobal('localStorage', { getItem: () => null, setItem() {} })

const writeBackup = vi.mocked(host.backups!.write)
const fixture = readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url), 'utf8')
const { campaign, ...lists } = JSON.parse(fixture)
const { id, name } = campaign
const stored = async () => new TextDecoder().decode(await campaignFile(id))

async function launch() {
  setActivePinia(createPinia())
  await useLibrary().start()
  const { header, state } = useCampaign()
  return useLibrary().fault?.message ?? `format ${header!.format}: ${state.crews.size} crews`
}

// The fixture, under the keys that format 1 stored it with.
beforeEach(async () => {
  const archived = ['ledger', 'closings', 'standingHistory', 'portraits', 'journal']
  const records = collectionsOf(1).flatMap((list) =>
    lists[list].map((record: any) => [
      `${id}/${archived.includes(list) ? '' : 'live/'}${list}/${record.id}`,
      record,
    ]),
  )
  records.push([`${id}/live/campaign/`, campaign])
  await db.records.clear()
  await db.records.bulkPut(
    records.map(([, record]) => JSON.stringify(record)),
    records.map(([key]) => key),
  )
  const history = { oldest: 0, done: 0, newest: 0 }
  await db.headers.put({ id, name, format: 1, deleted: false, openedAt: 1, revision: 1, bytes: 1, history })
  writeBackup.mockReset()
})

test('the backup before an upgrade is the format 1 file', async () => {
  await launch()
  expect(new TextDecoder().decode(writeBackup.mock.calls[0]![1])).toBe(fixture)
})

test('an interrupted upgrade leaves the old data whole, and a retry works', async () => {
  const before = await stored()
  // The header is written last, after the records have been cleared and replaced.
  const put = vi.spyOn(db.Table.prototype, 'put')
  put.mockRejectedValueOnce(new Error('Power cut.'))
  expect(await launch()).toBe(`“${name}” could not be opened. Power cut.`)
  expect(await stored()).toBe(before)
  expect(writeBackup.mock.calls).toEqual([['upgrade', new TextEncoder().encode(before)]])

  expect(await launch()).toBe(`format 2: ${lists.crews.length} crews`)
})

test('no upgrade happens without its backup', async () => {
  const before = await stored()
  writeBackup.mockRejectedValueOnce(new Error('The disk is full.'))
  expect(await launch()).toContain('The disk is full.')
  expect(await stored()).toBe(before)
})

test('a campaign in a newer format is refused untouched', async () => {
  await db.headers.update(id, { format: 3 })
  const before = [await stored(), await db.headers.toArray()]
  expect(await launch()).toContain('saved by a newer Crewbook')
  expect([await stored(), await db.headers.toArray()]).toEqual(before)
})
