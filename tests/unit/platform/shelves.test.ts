import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { purgeCampaign } from '@renderer/storage/campaigns'
import { db, writing } from '@renderer/storage/database'
import { loadBatch, loadByPrefix, snapshot } from '@renderer/storage/records'
import { readStored, writeStored } from '@renderer/storage/shelves'

const COLLECTIONS = ['people', 'crews', 'ledger', 'pageTexts', 'journal'] as const
const key = fc.record({ collection: fc.constantFrom(...COLLECTIONS), id: fc.nat(60).map(String) })
const text = fc.option(fc.constantFrom('', 'one,\ntwo', '","id":"7', '\u2028\ud800'), { freq: 3 })
const writes = fc.array(fc.array(fc.tuple(key, text), { maxLength: 40, size: 'max' }), { maxLength: 5 })

test('records read back as they were last written, one at a time and all together', () =>
  fc.assert(
    fc.asyncProperty(writes, async (steps) => {
      await purgeCampaign('test')
      await db.headers.put({ id: 'test' } as any)
      await writing(() => writeStored('test', [{ collection: 'campaign', id: 'test', json: '{}' }]))
      const model = new Map<string, string | undefined>()
      for (const step of steps) {
        const records = step.map(([key, notes]) => ({
          ...key,
          json: notes === null ? null : JSON.stringify(notes ? { notes, id: key.id } : { id: key.id, notes }),
        }))
        // A command has read some of what it writes.
        const known = new Map()
        await readStored('test', records.slice(0, records.length / 2), known)
        await writing(() => writeStored('test', records, known))
        for (const { collection, id, json } of records) model.set(`${collection}/${id}`, json ?? undefined)
      }

      const keys = steps.flat().map(([key]) => key)
      expect(await readStored('test', keys)).toEqual(
        keys.map((key) => model.get(`${key.collection}/${key.id}`)),
      )
      const { recordsOf } = await snapshot('test', COLLECTIONS.slice(2))
      for (const name of COLLECTIONS) {
        const ofName = [...model.keys()].filter((key) => key.startsWith(name)).sort()
        expect(recordsOf(name).map((record) => JSON.stringify(record))).toEqual(
          ofName.flatMap((key) => model.get(key) ?? []),
        )
      }
    }),
    { seed: 1, numRuns: 25 },
  ))

test('a thousand members take a few stored values', async () => {
  const people = Array.from({ length: 1000 }, (_, id) => String(id))
  await writing(() =>
    writeStored(
      'many',
      people.map((id) => ({ collection: 'people', id, json: JSON.stringify({ id }) })),
    ),
  )
  expect(await db.records.where(':id').startsWith('many/').count()).toBe(16)
})

test('a fund’s pages are found by its id, and batches give every page once', async () => {
  const pagesOf = (fundId: string) => Array.from({ length: 100 }, (_, at) => `${fundId}.${at - 20}`)
  const ids = ['a', 'a1', 'b'].flatMap(pagesOf)
  await writing(() =>
    writeStored(
      'years',
      ids.map((id) => ({ collection: 'ledger', id, json: JSON.stringify({ id }) })),
    ),
  )
  const idsOf = (records: { id: string }[]) => records.map(({ id }) => id).sort()
  expect(await db.records.where(':id').startsWith('years/').count()).toBe(3 * 18)
  expect(idsOf(await loadByPrefix('years', 'ledger', 'a.'))).toEqual(pagesOf('a').sort())

  const batches = []
  for (let start: string | undefined = ''; start !== undefined; start = batches.at(-1)!.next)
    batches.push(await loadBatch('years', 'ledger', start))
  expect(batches.length).toBeGreaterThan(1)
  expect(idsOf(batches.flatMap(({ records }) => records))).toEqual(ids.sort())
})
