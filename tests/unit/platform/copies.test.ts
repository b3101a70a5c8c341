import 'fake-indexeddb/auto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, test, vi } from 'vitest'
import { watch } from 'vue'
import { editCampaign } from '@shared/campaign/commands/campaign'
import { lastBackups } from '@renderer/features/backups/public/backupList'
import { listCampaigns, storeCampaign } from '@renderer/storage/campaigns'
import { db } from '@renderer/storage/database'
import { jobs } from '@renderer/storage/jobs'
import { useBackups } from '@renderer/stores/backups'
import { useCampaign } from '@renderer/stores/campaign'
import { useLibrary } from '@renderer/stores/library'
import { backupName, seriesOf } from '../../../electron/backups/names'
import { listBackups, readBackup, writeBackup } from '../../../electron/backups/store'
import { format1Profile } from '../../profile/fixture'
import { TestCampaign } from '../../support/testCampaign'
import { campaignBytes, useDataFolder } from './support'

vi.mock('@renderer/host', () => ({
  host: {
    backups: {
      list: () => listBackups(),
      write: (reason: any, bytes: any) => writeBackup({ reason, bytes }),
    },
  },
}))
vi.mock('@renderer/storage/lock', () => ({ claimStorage: async () => true }))
vi.mock('@renderer/storage/inWorker', () => ({ inWorker: (work: any) => work(jobs) }))
vi.stubGlobal('localStorage', { getItem: () => null, setItem() {}, removeItem() {} })

const clearStorage = () => Promise.all(db.tables.map((table) => table.clear()))
const rename = (name: string) => useCampaign().dispatch(editCampaign, { name })

async function offered() {
  await useBackups().findUnseen()
  return useBackups().unseen.map(({ contents }) => contents!.name)
}

async function take(bytes: Uint8Array) {
  const found = await jobs.readFile(bytes)
  await useLibrary().add(found.id, () => jobs.store(found, found.origin ?? {}))
}

async function backUpElsewhere(name: string) {
  const bytes = campaignBytes(name, 'laptop')
  await writeBackup({ reason: 'auto', bytes })
  return bytes
}

let folder: string
beforeEach(async () => {
  folder = join(useDataFolder(), 'Backups')
  setActivePinia(createPinia())
  await clearStorage()
})

test('another copy’s work is offered until it is taken or declined, and our own never', async () => {
  const first = await backUpElsewhere('First')
  await take(first)
  await rename('Mine')
  await useBackups().catchUp()
  expect(await offered()).toEqual([])

  const second = await backUpElsewhere('Second')
  expect(await offered()).toEqual(['Second'])
  await take(second)
  expect(await offered()).toEqual([])
  await take(first)
  expect(await offered()).toEqual([])

  await backUpElsewhere('Third')
  expect(await offered()).toEqual(['Third'])
  await useBackups().decline(useBackups().unseen[0])
  await rename('Mine again')
  expect(await offered()).toEqual([])
})

test('recovery picks the newest work, though a stale copy was backed up after it', async () => {
  await take(await backUpElsewhere('Stale'))
  await backUpElsewhere('Newest')
  await useBackups().catchUp()
  const [last] = lastBackups((await listBackups()).backups)
  expect(String(await readBackup(last.file))).toContain('Newest')
})

test.each([
  [[], 0, 0],
  [['The Halcyon Drift, later'], Date.UTC(2027, 5), 0],
  [['The Halcyon Drift, earlier but further on'], Date.UTC(2020, 5), 1],
])('after an upgrade, format 1 backups %j from another copy are offered', async (others, time, moreLines) => {
  const { storage, backups, writeBackups } = format1Profile()
  const [headers, records] = ['headers', 'records'].map((name) =>
    storage.stores.find((each) => each.name === name)!,
  )
  await db.headers.bulkPut(headers.values)
  await db.records.bulkPut(records.values, records.keys as string[])
  writeBackups(folder)
  const { id, name } = headers.values[0]
  for (const each of others) {
    const file = backupName(each, seriesOf(id), time, 'auto')
    const text = String(Buffer.from(backups.at(-1)![1])).replace(name, each)
    const line = '{"month":0,"session":1,"event":{"kind":"sessionStarted","session":1}},'
    writeFileSync(
      join(folder, file),
      text.replace(/(?<="journal":\[\n\{"id":"1","lines":\[)/, line.repeat(moreLines)),
    )
  }
  await useLibrary().start()
  expect(useCampaign().header!.format).toBe(2)
  expect(await offered()).toEqual(others)
})

test('renaming a campaign that is not open leaves the open one open, now and at the next launch', async () => {
  await storeCampaign(new TestCampaign().whole)
  await take(campaignBytes('Open'))
  const library = useLibrary()
  await library.change(
    library.headers.find(({ id }) => id === 'test')!,
    editCampaign,
    { name: 'Renamed' },
  )
  expect(useCampaign().header!.name).toBe('Open')
  expect(library.headers.map(({ name }) => name)).toEqual(['Open', 'Renamed'])
})

test('a campaign that is on screen is already the one that a restart opens', async () => {
  await take(campaignBytes('First', 'laptop'))
  const { whole } = new TestCampaign()
  const shown = new Promise((resolve) =>
    watch(
      () => useCampaign().header,
      () => resolve(listCampaigns()),
      { flush: 'sync', once: true },
    ),
  )
  await useLibrary().add('second', () =>
    storeCampaign({ ...whole, campaign: { ...whole.campaign, id: 'second' } }),
  )
  expect(await shown).toMatchObject([{ id: 'second' }, { name: 'First' }])
})
