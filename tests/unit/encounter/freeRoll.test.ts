import { expect, test } from 'vitest'
import { rollFreely } from '@shared/encounter/commands/freeRoll'
import { parseDice, totalOf } from '@shared/encounter/diceExpression'
import { forPlayers } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'

test.each([
  ['3d+2', ['3d6'], 12],
  ['6dx3', ['6d6'], 30],
  ['D20 + 5', ['1d20'], 15],
  ['(1d−1)×6', ['1d6'], 54],
  ['2d8-d4+1', ['2d8', '1d4'], 8],
])('reads %s', (text, throws, total) => {
  const dice = parseDice(text)!
  expect(dice.throws.map(({ count, sides }) => `${count}d${sides}`)).toEqual(throws)
  expect(totalOf(dice, [10, 3])).toBe(total)
})

test.each(['', '12', '0d', 'd0', '3d+', '3 d 6', '1000d', '3dx0', 'sw+2'])('refuses “%s”', (expression) => {
  expect(() => new TestCampaign().run(rollFreely, { expression })).toThrow('Type dice such as')
})

test('writes the dice in the journal', () => {
  const table = new TestCampaign()
  expect(table.run(rollFreely, { expression: '2d1+5' })).toBe(7)
  expect(table.said).toEqual(['Rolled 2d1+5 for 7. The dice show 2 (1, 1).'])
})

test('the players read a roll only if it is shared', () => {
  const table = new TestCampaign()
  table.run(rollFreely, { expression: '2d1+5' })
  table.run(rollFreely, { expression: '3d1', shared: true })
  expect(forPlayers(table).journal.map(({ text }) => text)).toEqual([
    'Rolled 3d1 for 3. The dice show 3 (1, 1, 1).',
  ])
})
