import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { purgeCampaign } from '@renderer/storage/campaigns'
import { db, writing } from '@renderer/storage/database'
import { snapshot } from '@renderer/storage/records'
import { readStored, writeStored } from '@renderer/storage/shelves'

const COLLECTIONS = ['people', 'crews', 'ledger'] as const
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
          json: notes === null ? null : JSON.stringify({ notes, id: key.id }),
        }))
        await writing(() => writeStored('test', records))
        for (const { collection, id, json } of records) model.set(`${collection}/${id}`, json ?? undefined)
      }

      const keys = steps.flat().map(([key]) => key)
      expect(await readStored('test', keys)).toEqual(
        keys.map((key) => model.get(`${key.collection}/${key.id}`)),
      )
      const { recordsOf } = await snapshot('test', ['ledger'])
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
