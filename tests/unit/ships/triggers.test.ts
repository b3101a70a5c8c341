import { describe, expect, test } from 'vitest'
import { setBattleFlag } from '@shared/ships/commands/conditions'
import { Bridge } from './bridge'

/** Rolls a row at a margin, then 2 for each duration, damage and crew save, and 20 for a surrender check. */
function play(row: number, margin: number) {
  const bridge = new Bridge()
  bridge.fire(row)
  if (row === 12) {
    bridge.run(setBattleFlag, { shipId: bridge.shipId, flag: 'combatAction', on: true })
    bridge.endRound()
  }
  const { dc } = bridge
  const face = dc + margin - bridge.modifier!
  // Row 1 fails by 4 and 5 only on faces under 2, so there the captain is handicapped instead.
  if (face < 2) bridge.edit((tx) => tx.patch('people', bridge.idOf('Captain'), { willBonus: 0 }))
  bridge.type(dc + margin - bridge.modifier!)

  const asked: string[] = []
  for (let step; (step = bridge.owed); bridge.type(step.kind === 'surrenderCheck' ? 20 : 2))
    asked.push(step.kind)
  const { penalties, cascadesDue, tally, failures } = bridge.now.combatant
  const hurt = bridge.now.hands.filter((each) => each.nonLethal)
  const effects = [
    ...asked,
    ...bridge.afraid,
    ...penalties.map((each) => `${each.value} ${each.gunneryOnly ? 'gunnery' : 'checks'} ${each.span}`),
    ...hurt.map((each) => `${each.person.name} hurt ${each.nonLethal}`),
    ...cascadesDue.map(() => 'cascade due'),
    ...(tally.cascades ? ['cascaded'] : []),
  ]
  return { dc, effects, failures: failures.length }
}

const crew = (fear: string) => ['fear', `Mate×1 ${fear} 2`, `Hands×10 ${fear} 2`]
const [, ...frightened] = crew('frightened')

const ROWS: { row: number; dc: number; narrow?: string[]; fail: string[]; bad?: string[] }[] = [
  { row: 1, dc: 10, fail: ['-1 checks nextRound'] },
  { row: 2, dc: 12, fail: crew('shaken') },
  { row: 3, dc: 13, fail: [...crew('frightened'), 'cascade due'] },
  { row: 4, dc: 14, fail: ['crewSaves', ...crew('shaken')] },
  { row: 5, dc: 14, fail: ['-1 checks untilPassed'] },
  { row: 6, dc: 13, fail: ['-1 gunnery thisRound'] },
  {
    row: 7,
    dc: 14,
    fail: ['nonLethal', 'fear', 'surrenderCheck', ...frightened, 'Mate hurt 2', 'Hands hurt 2', 'cascaded'],
  },
  { row: 8, dc: 15, fail: ['-2 checks nextRound'], bad: ['surrenderCheck', '-2 checks nextRound'] },
  {
    row: 9,
    dc: 13,
    narrow: crew('frightened'),
    fail: crew('frightened'),
    bad: ['fear', 'surrenderCheck', ...frightened],
  },
  { row: 10, dc: 14, fail: ['fear', 'Mate×1 shaken 2', '-2 checks untilCaptainBack'] },
  { row: 11, dc: 14, narrow: ['crewSaves', ...crew('frightened')], fail: ['surrenderCheck'] },
  { row: 12, dc: 16, fail: ['surrenderCheck'] },
]

describe.each(ROWS)('row $row', ({ row, dc, narrow = [], fail, bad = fail }) => {
  test.each([
    [5, []],
    [4, narrow],
    [0, narrow],
    [-1, fail],
    [-4, fail],
    [-5, bad],
  ])('at a margin of %i', (margin, effects) => {
    expect(play(row, margin)).toEqual({ dc, effects, failures: margin < 0 ? 1 : 0 })
  })
})
