import { describe, expect, test } from 'vitest'
import { setMemberState } from '@shared/crews/commands/members'
import { setBattleFlag } from '@shared/ships/commands/conditions'
import { demandSurrender, overruleSurrender, rollTrigger } from '@shared/ships/commands/morale'
import { DEFAULT_RULES } from '@shared/campaign/defaults'
import { commandModifier, marginOf, triggerOdds } from '@shared/ships/morale/save'
import { triggerAt } from '@shared/ships/morale/triggers'
import { saveArithmetic } from '@shared/ships/text/morale'
import { Bridge } from './bridge'

const officer = { auras: { officer: 'Captain' } } as const
const chance = (bridge: Bridge, row: number) => triggerOdds(bridge.whole, bridge.now, triggerAt(row)).chance

describe('the worked examples', () => {
  test.each([
    [12, 'passes “50% hull” exactly (12 + 2 = 14 against DC 14)'],
    [11, 'fails “50% hull” by 1 (11 + 2 = 13 against DC 14)'],
  ])('hull 100 to 48 is row 5 at +2: a roll of %i', (face, said) => {
    const bridge = new Bridge(officer)
    bridge.damage(52)
    expect(saveArithmetic(commandModifier(bridge.now)!.terms)).toBe('+5 Will + 2 Officer − 5 hull')
    expect(chance(bridge, 5)).toBe(0.45)
    bridge.type(face)
    expect(bridge.said[0]).toBe(`Tern: Captain ${said}.`)
  })

  test('hull 100 to 9 is rows 5, 8 and 12 at −2, with surrender checks at DC 18', () => {
    const bridge = new Bridge(officer)
    bridge.damage(91)
    expect([bridge.owed, bridge.modifier]).toMatchObject([{ row: 5 }, -2])
    bridge.type(19)
    expect([bridge.owed, bridge.modifier]).toMatchObject([{ row: 8 }, -2])
    bridge.type(12)
    expect([bridge.owed, bridge.dc]).toMatchObject([{ kind: 'surrenderCheck' }, 18])
    bridge.type(20)
    expect(bridge.owed).toBeUndefined()
    bridge.endRound()
    expect([bridge.owed, bridge.modifier, bridge.battle.round]).toMatchObject([{ row: 12 }, -2, 1])
    bridge.type(18)
    expect([bridge.now.status, bridge.battle.round]).toEqual(['fighting', 2])
  })

  test.each([
    [[1, 2, 3], 1],
    [[1, 2, 4], 0],
  ])('failures in rounds %j make %i cascades', (rounds, cascades) => {
    const bridge = new Bridge()
    for (const round of rounds) {
      while (bridge.battle.round < round) bridge.endRound()
      bridge.fire(6, 2)
    }
    expect(bridge.now.combatant.tally.cascades).toBe(cascades)
    expect(bridge.now.combatant.failures).toEqual(cascades ? [] : [2, 4])
  })

  test('Frightened with 3 rounds left and new fear for 2 is Panicked for 3', () => {
    const bridge = new Bridge()
    bridge.fire(9, 10, 3)
    bridge.fire(2, 2, 2)
    expect(bridge.afraid).toEqual(['Mate×1 panicked 3', 'Hands×10 panicked 3'])
  })
})

describe('a save', () => {
  test('is decided by a natural 20 or 1, unless the house rule is off', () => {
    const rules = DEFAULT_RULES.morale
    expect([marginOf(rules, 20, -9, 18), marginOf(rules, 20, 5, 10)]).toEqual([0, 15])
    expect([marginOf(rules, 1, 20, 10), marginOf(rules, 1, 0, 10)]).toEqual([-1, -9])
    const plain = { ...rules, naturals: false }
    expect([marginOf(plain, 20, -9, 18), marginOf(plain, 1, 20, 10)]).toEqual([-7, 11])
    const captain = { willBonus: 30 }
    expect(chance(new Bridge({ captain }), 1)).toBe(0.95)
    expect(chance(new Bridge({ captain, rules: { naturals: false } }), 1)).toBe(1)
  })

  test('loses 1 for each full tenth of hull', () => {
    expect([91, 90, 81, 1].map((hull) => new Bridge({ hull }).modifier)).toEqual([5, 4, 4, -4])
  })

  test('adds auras of different kinds while their bearers are able', () => {
    const auras = { chaplain: 'Mate', officer: 'Captain', resilience: 'Mate' } as const
    expect(new Bridge({ auras, rules: { auras: 'highest' } }).modifier).toBe(7)
    const bridge = new Bridge({ auras })
    expect(bridge.modifier).toBe(10)
    bridge.mark('Mate', { fear: { kind: 'frightened', rounds: 1 } })
    expect(bridge.modifier).toBe(10)
    bridge.mark('Mate', { fear: { kind: 'panicked', rounds: 1 } })
    expect(bridge.modifier).toBe(7)
  })

  test('uses the campaign’s DCs', () => {
    const bridge = new Bridge({ rules: { triggerDcs: Array(12).fill(19), surrenderDc: 7, crewSaveDc: 4 } })
    bridge.fire(11)
    expect(bridge.dc).toBe(19)
    bridge.type(14, 4)
    expect(bridge.said).toEqual(['Tern: the crew saves at DC 4, with 0 failures among 11.'])
    bridge.fire(11, 2)
    expect(bridge.dc).toBe(7)
  })

  test('refuses a face that the die lacks, and stays owed', () => {
    const bridge = new Bridge()
    expect(() => bridge.fire(1, 21)).toThrow('A d20 cannot show 21')
    expect(() => bridge.fire(2)).toThrow('A roll is owed')
    expect(() => bridge.endRound()).toThrow('A roll is owed')
    expect(() => bridge.damage(100)).toThrow('A roll is owed')
    expect(bridge.owed).toMatchObject({ row: 1 })
  })
})

describe('command', () => {
  test('passes down the chain, and proxies take −2 until the captain is back', () => {
    const bridge = new Bridge(officer)
    expect(chance(bridge, 10)).toBe(0.5)
    bridge.fire(10)
    expect(bridge.said).toContain('Tern: Mate takes command.')
    bridge.type(2, 1)
    expect([bridge.modifier, bridge.station('Helm').modifier]).toEqual([1, -2])
    bridge.fire(10, 2, 1)
    bridge.endRound()
    expect([bridge.modifier, bridge.station('Helm').modifier]).toEqual([3, -2])
    bridge.mark('Captain', { incapacitated: false })
    expect([bridge.modifier, bridge.station('Helm').modifier]).toEqual([7, 0])
  })

  test('ends in surrender when nobody is able, whichever screen fells them', () => {
    const bridge = new Bridge()
    bridge.run(setMemberState, { personIds: [bridge.idOf('Captain')], state: 'dead' })
    bridge.fire(1)
    bridge.run(setMemberState, { personIds: [bridge.idOf('Mate')], state: 'out' })
    expect(bridge.said).toContain('Tern surrenders: nobody is able to command.')
    expect(bridge.owed).toBeUndefined()
    bridge.run(overruleSurrender, { shipId: bridge.shipId })
    expect(bridge.now.status).toBe('fighting')
    bridge.fire(1)
    expect(bridge.now.status).toBe('surrendered')
  })
})

describe('surrender', () => {
  test('can be demanded once a round, and the check is no trigger save', () => {
    const bridge = new Bridge()
    const demand = () => bridge.run(demandSurrender, { shipId: bridge.shipId })
    demand()
    bridge.type(10)
    expect(demand).toThrow('already been called on')
    bridge.endRound()
    demand()
    bridge.type(9)
    expect(bridge.now).toMatchObject({ status: 'surrendered', combatant: { failures: [] } })
  })

  test('needs no roll for a derelict with no aura and no combat action in that round', () => {
    const bridge = new Bridge({ hull: 11 })
    bridge.run(setBattleFlag, { shipId: bridge.shipId, flag: 'combatAction', on: true })
    bridge.endRound()
    bridge.damage(1)
    expect([bridge.now.status, chance(bridge, 12)]).toEqual(['fighting', 0])
    bridge.endRound()
    expect(bridge.now.combatant.surrendered).toBe('derelict')
  })
})

describe('an overruled surrender', () => {
  const overrule = (bridge: Bridge) => bridge.run(overruleSurrender, { shipId: bridge.shipId })
  function giveUp(bridge: Bridge) {
    bridge.run(demandSurrender, { shipId: bridge.shipId })
    bridge.type(1)
  }

  test('resumes the hull rows that were waiting', () => {
    const bridge = new Bridge(officer)
    bridge.damage(91)
    bridge.type(19, 2, 2)
    expect(bridge.now.status).toBe('surrendered')
    overrule(bridge)
    bridge.endRound()
    expect(bridge.owed).toMatchObject({ kind: 'triggerSave', row: 12 })
  })

  test('leaves row 12 and the cascade of row 3 due', () => {
    const bridge = new Bridge({ ...officer, hull: 11 })
    bridge.fire(3, 2, 1)
    bridge.damage(1)
    giveUp(bridge)
    overrule(bridge)
    bridge.endRound()
    expect(bridge.owed).toMatchObject({ row: 12 })
    bridge.type(20)
    expect(bridge.now.combatant.tally.cascades).toBe(1)
  })

  test('does not bring back what fell due while it stood', () => {
    const bridge = new Bridge({ ...officer, hull: 11 })
    bridge.fire(3, 2, 1)
    bridge.damage(1)
    giveUp(bridge)
    bridge.endRound()
    overrule(bridge)
    bridge.endRound()
    expect([bridge.owed, bridge.now.combatant.tally.cascades]).toEqual([undefined, 0])
  })
})

describe('hull lines', () => {
  test('fire once a battle, even after repairs', () => {
    const bridge = new Bridge()
    bridge.damage(50)
    bridge.type(19)
    bridge.repair(30)
    bridge.damage(30)
    expect(bridge.owed).toBeUndefined()
  })

  test('do not fire for a ship that starts under them, until it is repaired and falls again', () => {
    const bridge = new Bridge({ hull: 40 })
    bridge.damage(5)
    expect(bridge.owed).toBeUndefined()
    bridge.repair(20)
    bridge.damage(5)
    expect(bridge.owed).toMatchObject({ row: 5 })
  })

  test('do not fire at 0 hull', () => {
    const bridge = new Bridge()
    bridge.damage(500)
    bridge.endRound()
    expect([bridge.owed, bridge.now.status, bridge.now.ship.hull]).toEqual([undefined, 'wrecked', 0])
    expect(() => bridge.fire(1)).toThrow('is wrecked')
  })

  test('row 5 repeats every 3 rounds until repairs, and its −1 lasts until it is passed', () => {
    const bridge = new Bridge({ hull: 40 })
    const seen: number[][] = []
    for (let round = 2; round <= 17; round++) {
      bridge.endRound()
      if (round === 11) bridge.repair(11)
      if (!bridge.owed) continue
      bridge.type(round < 10 ? 2 : 20)
      seen.push([round, bridge.station('Helm').modifier])
    }
    expect(seen.join(' ')).toBe('4,-1 7,-1 10,0')
  })

  test('are rerolled on the d12 while the ship is above them', () => {
    const bridge = new Bridge({ hull: 50 })
    bridge.run(rollTrigger, { shipId: bridge.shipId })
    bridge.type(12, 8)
    expect(bridge.owed?.kind).toBe('pickTrigger')
    bridge.type(5)
    expect(bridge.owed).toMatchObject({ kind: 'triggerSave', row: 5 })
  })
})
