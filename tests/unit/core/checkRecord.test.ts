import { expect, test } from 'vitest'
import { z } from 'zod'
import { sampleCampaign } from '@resources/sample'
import { COLLECTIONS } from '@shared/campaign/collections'
import { SCHEMAS } from '@shared/campaign/schemas'
import { seededChance } from '@shared/campaign/workbench'
import { issueIn } from '@shared/core/checkRecord'
import { mutateJson } from '../../support/mutate'

test('a new or changed record is refused exactly when a whole parse refuses it', () => {
  const sample = sampleCampaign('sample')
  const { die } = seededChance(1)
  const records = [
    [SCHEMAS.campaign, sample.campaign] as const,
    ...COLLECTIONS.flatMap((name) =>
      [...sample[name].values()].slice(0, 4).map((each) => [SCHEMAS[name], each] as const),
    ),
  ]
  const verdicts = new Set<boolean>()
  for (const [schema, before] of records)
    for (let run = 0; run < 20; run++) {
      const text = mutateJson(die, JSON.stringify(before))
      const { success } = schema.safeParse(JSON.parse(text))
      expect(issueIn(schema, JSON.parse(text), before) === undefined, text).toBe(success)
      expect(issueIn(schema, JSON.parse(text)) === undefined, text).toBe(success)
      verdicts.add(success)
    }
  expect(verdicts.size).toBe(2)
})

test('rules over a whole list or object still see the parts that did not change', () => {
  const item = { n: 1 }
  const items = z.array(z.strictObject({ n: z.int() }))
  const unique = items.refine((all) => new Set(all.map(({ n }) => n)).size === all.length, 'Repeated.')
  const range = z
    .strictObject({ from: z.int(), to: z.int() })
    .refine(({ from, to }) => from <= to, 'Backward.')

  expect(issueIn(unique, [item, { n: 1 }], [item])?.message).toBe('Repeated.')
  expect(issueIn(items.max(1, 'Long.'), [item, item], [item])?.message).toBe('Long.')
  expect(issueIn(items.min(1, 'Empty.'), [], [item])?.message).toBe('Empty.')
  expect(issueIn(range, { from: 3, to: 2 }, { from: 1, to: 2 })?.message).toBe('Backward.')
  expect(issueIn(items, [item, undefined], [item])).toBeDefined()
  expect(issueIn(items, [{ n: 1, extra: 2 }], [item])).toBeDefined()
})

test('an item is not excused by the sound one before it', () => {
  const items = z.array(z.strictObject({ n: z.int(), note: z.string().optional(), to: z.int().nullable() }))
  const item = { n: 1, note: '', to: null }
  expect(issueIn(items, [item, { n: 1, to: 2 }, item])).toBeUndefined()
  for (const bad of [{ note: '', to: null }, { ...item, n: null }, { ...item, note: null }, { n: 1 }, null])
    expect(issueIn(items, [item, bad])?.path[0]).toBe(1)
})

test('a field that was sound for one kind is judged again for another', () => {
  const events = z.array(
    z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('paid'), by: z.int() }),
      z.strictObject({ kind: z.enum(['met', 'left']), by: z.string() }),
    ]),
  )
  const paid = { kind: 'paid', by: 1 }
  expect(issueIn(events, [paid, { kind: 'left', by: 'Ada' }])).toBeUndefined()
  for (const bad of [{ kind: 'met', by: 1 }, { kind: 'lost', by: 1 }, { by: 1 }, null])
    expect(issueIn(events, [paid, bad], [paid, paid])?.path[0]).toBe(1)
})
