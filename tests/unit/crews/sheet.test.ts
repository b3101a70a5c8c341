import { describe, expect, it } from 'vitest'
import { editMember, setMemberState } from '@shared/crews/commands/members'
import { monthlyCost, styleById, temporaryCost } from '@shared/appearance/appearance'
import { collectiveScore, psionicAttack } from '@shared/crews/collective'
import { DEFAULT_RULES } from '@shared/campaign/defaults'
import { crewCultures, crewLanguages } from '@shared/crews/languages'
import { applyRate } from '@shared/core/money'
import { hindrances } from '@shared/crews/quorum'
import { basicLift, damageDice } from '@shared/crews/strength'
import { arithmeticText, damageText } from '@shared/crews/text/terms'
import { TestCampaign } from '../../support/testCampaign'

function crewOf(members: Parameters<TestCampaign['addCrew']>[1]) {
  const table = new TestCampaign()
  const id = table.addCrew('Crew', members)
  return { table, id, sheet: table.sheet(id), roster: table.roster(id) }
}

describe('collective scores', () => {
  it('builds ST on the strongest: 23 with four, 20 with three', () => {
    const { table, sheet, roster } = crewOf([{ st: 14, name: 'Ada' }, {}, {}, {}])
    expect(sheet.st.value).toBe(23)
    expect(arithmeticText(sheet.st, table.words)).toBe('14 highest (Ada) + 3 × 3 assisting')
    expect(collectiveScore(sheet.condition, roster.slice(0, 3), 'st').value).toBe(20)
  })

  it('builds IQ on the smartest: 19 with three, 16 with two', () => {
    const { sheet, roster } = crewOf([{ iq: 13 }, {}, {}])
    expect(sheet.iq.value).toBe(19)
    expect(collectiveScore(sheet.condition, roster.slice(0, 2), 'iq').value).toBe(16)
  })

  it('averages DX and HT, and rounds down before deriving HP', () => {
    const { sheet } = crewOf([9, 10, 10, 11].map((score) => ({ dx: score, ht: score })))
    expect([sheet.dx.value, sheet.ht.value]).toEqual([10, 10])
    expect(crewOf([{ ht: 10 }, { ht: 11 }]).sheet.condition.hp.max.value).toBe(30)
    expect(crewOf([{ ht: 12, count: 4 }]).sheet.condition.hp.max.value).toBe(36)
  })

  it('boosts a psion to 27, or 21 when capped at half the roster', () => {
    const { table, id, sheet, roster } = crewOf([{ will: 12 }, { count: 5 }])
    expect(psionicAttack(sheet.condition, roster, roster[0]).value).toBe(27)
    table.houseRules({ psionicCap: 'halfRoster' })
    expect(table.sheet(id).psionic.value).toBe(21)
  })

  it('lifts 49, or 43 when only those beyond half count', () => {
    const { table, id, sheet } = crewOf([{ st: 13 }, { count: 5 }])
    expect(sheet.basicLift.value).toBe(49)
    table.houseRules({ liftAssistants: 'beyondHalf' })
    expect(table.sheet(id).basicLift.value).toBe(43)
  })

  it('multiplies damage by scale', () => {
    expect(damageText(crewOf([{ st: 11, count: 30 }]).sheet.swing)).toBe('(1d+1)×6')
    expect(damageText(crewOf([{ st: 14 }, { count: 109 }]).sheet.thrust)).toBe('1d×9')
  })

  it('counts every assistant unless capped', () => {
    const { table, id, sheet } = crewOf([{ iq: 13, count: 30 }])
    expect(sheet.iq.value).toBe(187)
    table.houseRules({ assistantCap: 2 })
    expect(table.sheet(id).iq.value).toBe(25)
  })

  it('moves at the pace of the slowest who is not carried', () => {
    const { sheet } = crewOf([{ move: 3, carried: true }, { move: 5 }, { move: 6, speed: 6.25 }])
    expect([sheet.move.value, sheet.dodge.value]).toEqual([5, 8])
    expect(sheet.speed.value).toBeCloseTo(5.4167, 3)
  })

  it('gives an impaired member −2 and no assist bonus', () => {
    const { table, id, roster } = crewOf([{ st: 14 }, {}, {}, {}])
    table.run(setMemberState, { personIds: [roster[1]!.id], state: 'impaired' })
    expect(table.sheet(id).st.value).toBe(20)
    table.run(editMember, { personIds: [roster[0]!.id], fields: { injury: 10 } })
    expect(table.sheet(id).st.value).toBe(18)
  })
})

describe('scale', () => {
  it.each([
    [1, undefined],
    [2, 'Beta'],
    [10, 'Beta'],
    [11, 'Gamma'],
    [100, 'Gamma'],
    [101, 'Delta'],
    [5000, 'Delta'],
  ])('puts %i heads in %s', (count, name) =>
    expect(crewOf([{ count }]).sheet.condition.scale?.name).toBe(name),
  )

  it('steps down once for losses and once for wounds', () => {
    const { table, id, roster } = crewOf([{ count: 30 }])
    table.run(setMemberState, { personIds: [roster[0]!.id], heads: 15, state: 'out' })
    expect(table.sheet(id).condition.scale?.name).toBe('Beta')
    table.edit((tx) => tx.update('crews', id, (crew) => (crew.lost.hp = 31)))
    expect(table.sheet(id).hindrances).toEqual([{ kind: 'teamworkBroken' }])
  })

  it('needs more than half of those in action, or half by house rule', () => {
    const { table, id, sheet, roster } = crewOf([{}, {}, {}, {}])
    expect(hindrances(sheet.condition, roster.slice(2))).toEqual([{ kind: 'noQuorum', taking: 2, needed: 3 }])
    table.houseRules({ quorum: 'atLeastHalf' })
    expect(hindrances(table.sheet(id).condition, roster.slice(2))).toEqual([])
  })
})

it.each([
  [0, '0', '0', 0],
  [7, '1d-3', '1d-2', 9.8],
  [13, '1d', '2d-1', 34],
  [27, '3d-1', '5d+1', 146],
  [44, '4d+1', '7d-1', 387],
  [45, '5d', '7d+1', 405],
  [72, '8d', '10d', 1037],
  [109, '11d', '13d', 2376],
  [120, '13d', '15d', 2880],
])('gives ST %i thrust %s, swing %s and Basic Lift %d', (st, thrust, swing, lift) => {
  const text = (kind: 'thrust' | 'swing') => damageText({ ...damageDice(kind, st), multiplier: 1 })
  expect([text('thrust'), text('swing'), basicLift(st)]).toEqual([thrust, swing, lift])
})

it('prices the styles', () => {
  const dollars = (id: string, heads: number) =>
    monthlyCost(DEFAULT_RULES, styleById(DEFAULT_RULES, id), heads) / 100
  expect(DEFAULT_RULES.styles.map((style) => dollars(style.id, 4))).toEqual([
    0, 300, 90, 120, 1800, 900, 105, 150, 45, 150,
  ])
  expect([dollars('professional', 110), dollars('tough', 30)]).toEqual([2700, 540])
  expect(temporaryCost(DEFAULT_RULES, styleById(DEFAULT_RULES, 'aristocratic'), 4)).toBe(90_000)
})

it('rounds rates half away from zero, exactly', () => {
  expect([applyRate(1500, 9000), applyRate(-1500, 9000), applyRate(149, 10_000)]).toEqual([14, -14, 1])
})

it('pools languages at the best shared level, whatever their letter case', () => {
  const { roster } = crewOf([
    {
      name: 'A',
      languages: [{ name: 'Cant', level: 'broken', withheld: false }],
      cultures: [{ name: 'Belt', withheld: true }],
    },
    {
      name: 'B',
      languages: [{ name: 'cant', level: 'accented', withheld: false }],
      cultures: [{ name: 'Core', withheld: false }],
    },
    { name: 'C', languages: [{ name: 'CANT', level: 'native', withheld: true }] },
  ])
  expect(crewLanguages(roster)).toEqual([{ name: 'Cant', level: 'accented', suppliers: [roster[1]] }])
  expect(crewCultures(roster)).toEqual([{ name: 'Core', suppliers: [roster[1]] }])
})
