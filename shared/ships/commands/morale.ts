import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { isAboveLine } from '../morale/hull'
import { diceFor } from '../morale/prompt'
import type { Situation } from '../morale/situation'
import { triggerAt } from '../morale/triggers'
import { outOfFightText } from '../text/morale'
import { resumeRepeats, type Rolling } from './battle'
import { battleIn, patchCombatant, situationIn } from './fight'
import { advance, begin, resolveStep } from './resolve'

export function mustBeFighting(tx: Transaction, shipId: Id): Situation {
  const situation = situationIn(tx, shipId)
  const why = outOfFightText(situation)
  return why ? refuse(why) : situation
}

export const fireTrigger: Command<{ shipId: Id; row: number } & Rolling> = {
  run(tx, { shipId, row, auto }) {
    mustBeFighting(tx, shipId)
    begin(tx, [{ kind: 'trigger', shipId, row: triggerAt(row).row }], auto)
  },
}

export const rollTrigger: Command<{ shipId: Id } & Rolling> = {
  run(tx, { shipId, auto }) {
    mustBeFighting(tx, shipId)
    tx.log({ kind: 'moraleTableConsulted', shipId })
    begin(tx, [{ kind: 'pickTrigger', shipId }], auto)
  },
}

export const demandSurrender: Command<{ shipId: Id } & Rolling> = {
  run(tx, { shipId, auto }) {
    const { ship, combatant } = mustBeFighting(tx, shipId)
    if (combatant.surrenderDemanded)
      refuse(`${ship.name} has already been called on to surrender this round.`)
    patchCombatant(tx, shipId, { surrenderDemanded: true })
    tx.log({ kind: 'surrenderDemanded', shipId })
    begin(tx, [{ kind: 'surrenderCheck', shipId }], auto)
  },
}

/** Makes the roll that is owed. In a crew's saves, a null stands for a head whose die the app rolls. */
export const answerMorale: Command<{ typed?: readonly (number | null)[] } & Rolling> = {
  run(tx, { typed, auto }) {
    const { steps, group } = battleIn(tx)
    const step = steps[0] ?? refuse('No roll is owed.')
    const sides = diceFor(situationIn(tx, step.shipId), step)?.sides ?? 20
    const faces = typed?.flatMap((face) => face ?? tx.roll({ count: 1, sides }).map((roll) => roll.total))
    tx.group = group
    resolveStep(tx, step, faces)
    advance(tx, auto)
  },
}

/** The ship takes up the hull rows that its surrender cut short, if anyone is able to roll for them. */
export const overruleSurrender: Command<{ shipId: Id }> = {
  run(tx, { shipId }) {
    const { ship, combatant, commander } = situationIn(tx, shipId)
    if (combatant.withdrawn) refuse(`${ship.name} has left the battle.`)
    if (!combatant.surrendered) refuse(`${ship.name} has not surrendered.`)
    patchCombatant(tx, shipId, { surrendered: null, heldOver: [] })
    resumeRepeats(tx, shipId)
    tx.log({ kind: 'surrenderOverruled', shipId })
    const rows = combatant.heldOver.filter((row) => !isAboveLine(ship, triggerAt(row)))
    if (rows.length > 0 && commander && ship.hull > 0)
      begin(
        tx,
        rows.map((row) => ({ kind: 'trigger', shipId, row })),
      )
  },
}
