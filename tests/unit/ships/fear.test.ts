import { describe, expect, test } from 'vitest'
import { answerMorale } from '@shared/ships/commands/morale'
import { postToStation } from '@shared/ships/commands/posts'
import { addFear } from '@shared/ships/morale/fear'
import { stationArithmetic } from '@shared/ships/text/morale'
import { Bridge } from './bridge'

const all = (fear: string) => [`Mate×1 ${fear}`, `Hands×10 ${fear}`]

describe('fear', () => {
  test.each([
    ['shaken', 'shaken', 'shaken'],
    ['shaken', 'frightened', 'frightened'],
    ['frightened', 'shaken', 'panicked'],
    ['frightened', 'frightened', 'panicked'],
    ['panicked', 'shaken', 'panicked'],
    ['panicked', 'frightened', 'panicked'],
  ] as const)('%s, then %s, is %s for the longer time', (present, added, kind) => {
    for (const rounds of [1, 4])
      expect(
        addFear({ kind: present, rounds: 3, fright: 1 }, { kind: added, rounds, fright: 2 }),
      ).toMatchObject({
        kind,
        rounds: Math.max(3, rounds),
      })
  })

  test('counts down at each round’s end, the present one included', () => {
    const bridge = new Bridge()
    bridge.fire(2, 2, 2)
    bridge.endRound()
    expect(bridge.afraid).toEqual(all('shaken 1'))
    bridge.endRound()
    expect(bridge.now.combatant.cohorts).toEqual([])
  })

  test('from a breach is Frightened at half hull', () => {
    const bridge = new Bridge({ hull: 50 })
    bridge.fire(2, 2, 1)
    expect(bridge.afraid).toEqual(all('frightened 1'))
  })

  test('reaches the commander by house rule, and then weighs on the surrender check', () => {
    const bridge = new Bridge({ rules: { commanderAffected: true } })
    bridge.fire(9, 2, 3)
    expect([bridge.owed?.kind, bridge.modifier]).toEqual(['surrenderCheck', 1])
  })

  test('falls only on those who fail their own saves, with each one’s modifier', () => {
    const bridge = new Bridge({ hull: 80, hands: 4, auras: { chaplain: 'Mate' } })
    bridge.fire(4, 2)
    bridge.run(answerMorale, { typed: [11, 13, 14, 1, 20] })
    bridge.type(3)
    expect(bridge.afraid).toEqual(['Hands×2 shaken 3'])
    expect(bridge.now.combatant.failures).toEqual([1])
  })

  test('lets players roll their own saves while the app rolls the rest', () => {
    const bridge = new Bridge({ hands: 1000 })
    const { people } = bridge.whole
    bridge.fire(4, 2)
    bridge.run(answerMorale, { typed: [1, ...Array(1000).fill(null)] })
    bridge.type(2)
    expect(bridge.afraid).toEqual(['Mate×1 shaken 2', expect.stringMatching(/^Hands×[56]\d\d shaken 2$/)])
    expect(bridge.whole.people).toBe(people)
  })
})

describe('a cascade', () => {
  const twiceFailed = () => {
    const bridge = new Bridge()
    bridge.fire(1, 2)
    bridge.fire(1, 2)
    return bridge
  }

  test('and its trigger’s own fear are one fright, with one surrender check', () => {
    const bridge = twiceFailed()
    bridge.fire(9, 2, 4, 1, 20)
    expect([bridge.owed, bridge.afraid]).toEqual([undefined, all('frightened 4')])
  })

  test.each([
    [3, [2, 1, 3, 20]],
    [7, [2, 1, 3, 20]],
  ])('comes once when row %i is also the third failure', (row, faces) => {
    const bridge = twiceFailed()
    bridge.fire(row, ...faces)
    bridge.endRound()
    expect([bridge.owed, bridge.now.combatant.tally.cascades]).toEqual([undefined, 1])
  })

  test('after shields collapse opens the next round, and is still the same fright', () => {
    const bridge = new Bridge()
    bridge.fire(3, 2, 4)
    bridge.endRound()
    bridge.type(2)
    expect([bridge.battle.round, bridge.owed?.kind]).toEqual([2, 'surrenderCheck'])
    expect(bridge.afraid).toEqual(all('frightened 3'))
  })

  test('panics those whom an earlier trigger Frightened', () => {
    const bridge = new Bridge()
    bridge.fire(9, 10, 1)
    bridge.fire(7, 2, 1, 2)
    expect(bridge.afraid).toEqual(all('panicked 2'))
  })
})

describe('stations', () => {
  test('add penalties to the condition, and none of them touch saves', () => {
    const bridge = new Bridge()
    bridge.fire(9, 10, 4)
    bridge.fire(6, 2)
    expect(stationArithmetic(bridge.station('Gunnery'))).toBe('Frightened −4, Point-defense destroyed −1')
    bridge.fire(8, 9)
    const read = () => [bridge.station('Gunnery').modifier, bridge.station('Helm').modifier, bridge.modifier]
    expect(read()).toEqual([-5, -4, 5])
    bridge.endRound()
    expect(read()).toEqual([-6, -6, 5])
    bridge.endRound()
    expect(read()).toEqual([-4, -4, 5])
  })

  test('follow most of those present, and are abandoned when all have Panicked', () => {
    const bridge = new Bridge()
    bridge.run(postToStation, {
      shipId: bridge.shipId,
      stationId: 'gunnery',
      personIds: [bridge.idOf('Hands')],
      heads: 4,
    })
    bridge.mark('Hands', { fear: { kind: 'shaken', rounds: 1 } }, 2)
    expect(bridge.station('Gunnery')).toMatchObject({ modifier: -2, present: 4 })
    bridge.mark('Hands', { fear: { kind: 'panicked', rounds: 1 } })
    expect(bridge.station('Gunnery')).toMatchObject({ modifier: 0, present: 2, posted: 4 })
    bridge.fire(9, 10, 1)
    bridge.fire(9, 10, 1)
    expect(bridge.station('Gunnery').status).toBe('abandoned')
    bridge.endRound()
    expect(bridge.station('Gunnery')).toMatchObject({ status: 'manned', present: 4 })
  })

  test('are unmanned once non-lethal damage reaches their crew’s HP', () => {
    const bridge = new Bridge()
    bridge.fire(7, 2, 6, 1, 20)
    bridge.fire(7, 2, 4)
    expect(bridge.said).toContain('Tern: 4 non-lethal damage to 11 heads; 11 people are knocked out.')
    expect([bridge.owed?.kind, bridge.station('Helm').status]).toEqual(['surrenderCheck', 'unmanned'])
  })
})
