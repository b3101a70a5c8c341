import { expect, it } from 'vitest'
import { z } from 'zod'
import { id, month } from '@shared/core/fields'
import {
  CLEARED,
  mapIdsAndMonths,
  mapReferences,
  ref,
  referencesIn,
  targetsOf,
} from '@shared/core/references'

const crew = ref('crews', 'clear')
const schema = z.strictObject({
  ownerId: ref('people', 'deleteAlong'),
  nullable: crew.nullable(),
  optional: z.strictObject({ crewId: crew, month }).optional(),
  list: z.array(z.strictObject({ crewId: crew })),
  byCrew: z.record(crew, z.number()),
  either: z.array(z.union([z.strictObject({ crewId: crew }), z.strictObject({ historyId: id })])),
})
const record = {
  ownerId: 'p',
  nullable: 'a',
  optional: { crewId: 'a', month: 3 },
  list: [{ crewId: 'a' }, { crewId: 'b' }],
  byCrew: { a: 1, b: 2 },
  either: [{ crewId: 'a' }, { historyId: 'a' }],
}
const without = (gone: string) => mapReferences(schema, record, (each) => (each === gone ? CLEARED : each))

it('finds the references in every kind of field', () => {
  expect([...targetsOf(schema)]).toEqual(['people', 'crews'])
  expect(
    referencesIn(schema, record)
      .map((each) => each.id)
      .join(''),
  ).toBe('paaababa')
})

it('clears the nearest field, item or key, and leaves history alone', () => {
  expect(without('a')).toStrictEqual({
    ownerId: 'p',
    nullable: null,
    list: [{ crewId: 'b' }],
    byCrew: { b: 2 },
    either: [{ historyId: 'a' }],
  })
  expect(without('p')).toBe(CLEARED)
  expect(without('other')).toBe(record)
})

it('translates ids and months, also in history', () => {
  const moved = mapIdsAndMonths(schema, record, { id: (old) => `${old}2`, month: (old) => old + 10 })
  expect(moved).toMatchObject({
    optional: { crewId: 'a2', month: 13 },
    byCrew: { a2: 1, b2: 2 },
    either: [{ crewId: 'a2' }, { historyId: 'a2' }],
  })
})
