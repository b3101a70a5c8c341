import { deepStrictEqual } from 'node:assert'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { patchBetween, patched } from '@shared/players/patch'

const sent = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value))
// So few keys and leaves that two values often have parts in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'a', false),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('is', '0', '__proto__'), tie('value')),
  ),
}))

it('turns any JSON value into any other, and modifies neither', () => {
  fc.assert(
    fc.property(value.map(sent), value.map(sent), (before, after) => {
      const copy = sent(before)
      const patch = patchBetween(before, after)
      deepStrictEqual(patch ? patched(before, sent(patch)) : before, after)
      deepStrictEqual(before, copy)
      expect(patchBetween(before, copy)).toBeNull()
    }),
    { seed: 1, numRuns: 2000 },
  )
})

it('holds only what changed, and leaves the rest its identity', () => {
  const lines = Array.from({ length: 1000 }, (_, index) => ({ text: `Line ${index}` }))
  const before = { lines, crews: [{ hp: 9 }, { hp: 5 }] }
  const patch = patchBetween(before, {
    lines: [...sent(lines), { text: 'Hit' }],
    crews: [{ hp: 9 }, { hp: 2 }],
  })!
  expect(JSON.stringify(patch).length).toBeLessThan(150)
  const after = patched(before, patch)
  expect(after.crews[0]).toBe(before.crews[0])
  expect(after.lines[999]).toBe(lines[999])
})
