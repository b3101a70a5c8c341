import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Outcome } from '@shared/core/execute'
import { joinBattle } from '@shared/ships/commands/battle'
import { answerMorale, overruleSurrender } from '@shared/ships/commands/morale'
import { createShip } from '@shared/ships/commands/ships'
import { applyChanges, type Change, invert, mergeChanges, type WholeCampaign } from '@shared/campaign/state'
import { Refusal } from '@shared/core/refusal'
import { diceFor } from '@shared/ships/morale/prompt'
import { situationsOf } from '@shared/ships/morale/situation'
import { type Move, NothingToPick, Picker } from '../../support/moves/define'
import { battleMoves } from '../../support/moves/ships'
import { Bridge } from './bridge'

const events = battleMoves
  .filter((move) => move.command !== answerMorale)
  .flatMap((move) => Array<Move>(move.weight).fill(move))

const battles = fc.record({
  seed: fc.nat(),
  hull: fc.integer({ min: 5, max: 100 }),
  hands: fc.integer({ min: 1, max: 30 }),
  rules: fc.record({ naturals: fc.boolean(), commanderAffected: fc.boolean() }),
  moves: fc.array(fc.nat(events.length - 1), { minLength: 10, maxLength: 30 }),
})

interface Turn {
  bridge: Bridge
  move: Move
  before: WholeCampaign
  /** The move's own, then one for each prompt that followed. */
  outcomes: Outcome<unknown>[]
}

/** Plays random two-ship battles, answering every prompt, and has `check` look at each move. */
function forEveryTurn(check: (turn: Turn) => void) {
  const property = fc.property(battles, ({ moves, ...setup }) => {
    const bridge = new Bridge({ ...setup, auras: { officer: 'Mate' } })
    const shipId = bridge.run(createShip, { name: 'Raider', maxHull: 80, crewId: null, heads: setup.hands })
    bridge.run(joinBattle, { shipId })
    for (const move of moves.map((index) => events[index]!)) {
      const before = bridge.whole
      const outcomes: Outcome<unknown>[] = []
      try {
        outcomes.push(bridge.apply(move.command, move.input(new Picker(before, bridge.chance.die))))
      } catch (error) {
        if (error instanceof Refusal || error instanceof NothingToPick) continue
        throw error
      }
      while (bridge.owed && outcomes.length < 60) {
        const situation = situationsOf(bridge.whole, bridge.battle).find(
          (each) => each.ship.id === bridge.owed!.shipId,
        )
        expect(diceFor(situation!, bridge.owed)).not.toBeNull()
        outcomes.push(bridge.apply(answerMorale, {}))
      }
      check({ bridge, move, before, outcomes })
    }
  })
  fc.assert(property, { seed: 10, numRuns: 60 })
}

test('any sequence of events ends, with one cascade and one surrender check to a trigger at most', () => {
  let cascades = 0
  forEveryTurn(({ bridge, outcomes }) => {
    expect(bridge.battle).toMatchObject({ steps: [], roundEnding: false })
    const kinds = outcomes.flatMap((outcome) => outcome.events.map((event) => event.kind)).join(' ')
    for (const aftermath of kinds.split('battleRoundBegan')[0]!.split('moraleSaved')) {
      expect(aftermath).not.toMatch(/moraleCascade\b.*moraleCascade\b|surrenderChecked.*surrenderChecked/)
      if (/moraleCascade\b/.test(aftermath)) cascades++
    }
  })
  expect(cascades).toBeGreaterThan(10)
})

test('nothing fires for a ship that has surrendered or been wrecked', () => {
  const fires =
    /^(moraleTriggered|moraleSaved|moraleCrewSaved|moraleFear|moraleNonLethal|moraleCascade|surrenderChecked|shipSurrendered)$/
  let watched = 0
  forEveryTurn(({ before, move, outcomes }) => {
    if (move.command === overruleSurrender) return
    const situations = situationsOf(before, [...before.battles.values()][0]!)
    const out = new Set(situations.filter((each) => each.status !== 'fighting').map((each) => each.ship.id))
    for (const event of outcomes.flatMap((outcome) => outcome.events)) {
      if (!('shipId' in event)) continue
      if (out.has(event.shipId)) {
        expect(event.kind).not.toMatch(fires)
        watched++
      }
      if (event.kind === 'shipSurrendered' || (event.kind === 'hullChanged' && event.hull === 0))
        out.add(event.shipId)
    }
  })
  expect(watched).toBeGreaterThan(20)
})

test('a move and all its prompts are one undo step, which restores conditions, count and journal exactly', () => {
  forEveryTurn(({ bridge, before, outcomes }) => {
    expect(new Set(outcomes.map((outcome) => outcome.group)).size).toBe(1)
    if (outcomes.length > 1) expect(outcomes[0]!.group).not.toBeNull()
    const changes = outcomes.reduce<Change[]>((all, outcome) => mergeChanges(all, outcome.changes), [])
    expect(applyChanges(bridge.whole, invert(changes))).toEqual(before)
    expect(bridge.whole.people).toBe(before.people)
  })
})
