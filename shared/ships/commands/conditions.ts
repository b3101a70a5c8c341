import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { groupBy } from '../../core/lists'
import { refuse } from '../../core/refusal'
import { mustPick } from '../../crews/commands/rows'
import { inPickingOrder } from '../../crews/commitments'
import type { Penalty } from '../battleSchema'
import type { Fear } from '../kinds'
import { handsGroups } from '../morale/groups'
import { type Hands, headcount, isActive } from '../morale/hands'
import { crewOf, type Situation } from '../morale/situation'
import { changeHands, liftPenalty, newFright, patchCombatant, situationIn } from './fight'

/** What is left out stays as it is. */
export interface ConditionEdit {
  fear?: { kind: Fear; rounds: number } | null
  nonLethal?: number
  incapacitated?: boolean
}

function handsFor(situation: Situation, groupKey: string | null, edit: ConditionEdit): Hands[] {
  if (groupKey === null) return crewOf(situation).filter((each) => !edit.fear || isActive(each))
  const group = handsGroups(situation).find((each) => each.key === groupKey)
  return group?.parts ?? refuse('Their condition has changed since. Pick them again.')
}

/** The GM's word, which replaces a condition and never compounds it. A null key is the whole crew. */
export const setCondition: Command<{
  shipId: Id
  groupKey: string | null
  heads?: number
  /** The rows of the group that the heads come from, if not the least committed. */
  personIds?: readonly Id[]
  edit: ConditionEdit
}> = {
  run(tx, { shipId, groupKey, heads, personIds, edit }) {
    const situation = situationIn(tx, shipId)
    const targets = handsFor(situation, groupKey, edit).filter(
      (each) => personIds?.includes(each.personId) ?? true,
    )
    const first = targets[0] ?? refuse('Nobody is there to be affected.')
    let wanted = heads ?? headcount(targets)
    mustPick(wanted, headcount(targets))
    tx.log({
      kind: 'moraleConditionSet',
      shipId,
      personId: groupKey && first.personId,
      heads: wanted,
      ...edit,
    })

    const { fear, ...rest } = edit
    const fields = fear === undefined ? rest : { ...rest, fear: fear && { ...fear, fright: newFright(tx) } }
    const takenFrom = new Map<Hands, number>()
    const byPerson = groupBy(targets, (each) => each.person)
    for (const hands of inPickingOrder(tx, [...byPerson.keys()]).flatMap(
      (each) => byPerson.get(each) ?? [],
    )) {
      takenFrom.set(hands, Math.min(wanted, hands.heads))
      wanted = Math.max(0, wanted - hands.heads)
    }
    changeHands(tx, situation, targets, (hands) => {
      const taken = takenFrom.get(hands) ?? 0
      return [
        { ...hands, ...fields, heads: taken },
        { ...hands, heads: hands.heads - taken },
      ]
    })
  },
}

/** A row that was failed twice has two penalties, and only one goes. */
export const clearPenalty: Command<{ shipId: Id } & Pick<Penalty, 'row' | 'span'>> = {
  run: (tx, { shipId, row, span }) => liftPenalty(tx, shipId, { row, span }),
}

export const setBattleFlag: Command<{ shipId: Id; flag: 'combatAction' | 'noEscape'; on: boolean }> = {
  run(tx, { shipId, flag, on }) {
    patchCombatant(tx, shipId, { [flag]: on })
    tx.log({ kind: 'moraleFlagSet', shipId, flag, on })
  },
}
