import { conditionOf } from '@shared/crews/condition'
import { turnOrder } from '@shared/encounter/actions'
import { parseDice } from '@shared/encounter/diceExpression'
import { ROLL_KINDS } from '@shared/encounter/kinds'
import { ROLL_LABELS } from '@shared/encounter/text/rolls'
import { offeredAt, type Offers } from '@renderer/ui/actions'
import { crewEntries } from '../crewMenu'
import { healthActions } from '../healthActions'
import { roundActions } from '../roundActions'
import { openAttack } from './openAttack'
import { openRoll } from './openRoll'
import { rollDice } from './rollDice'

export const offers: Offers = {
  actions: (state) => [
    {
      label: state.encounters.size > 0 ? 'Back to the encounter' : 'Start an encounter',
      detail: 'Encounter',
      words: 'fight combat odds gathering',
      at: '/encounter',
    },
    ...[...state.encounters.values()].flatMap((encounter) => {
      const inTurn = turnOrder(state, encounter).map(({ crew }) => crew)
      return offeredAt('/encounter', Object.values(roundActions(encounter, inTurn)), 'Encounter')
    }),
    {
      label: 'Roll dice…',
      detail: 'Such as 3d+2, 6dx3 or d20+5',
      words: 'free roller',
      run: () => rollDice(),
    },
  ],
  typed(query) {
    const dice = query.replace(/^roll\s+/i, '')
    return /\d/.test(dice) && parseDice(dice)
      ? [{ label: `Roll ${dice}`, detail: 'Dice', run: () => rollDice(dice) }]
      : []
  },
  crewActions(crew, state) {
    const condition = conditionOf(state, crew)
    const rolls = ROLL_KINDS.map((kind) => ({
      label: `Roll ${ROLL_LABELS[kind]}…`,
      run: () => openRoll(crew.id, kind),
    }))
    const attack = { label: 'Attack…', words: 'shoot fire strike', run: () => openAttack(crew) }
    // Both screens show the rolls that an action leaves owed.
    const at = crew.muster ? '/encounter' : `/crews/${crew.id}`
    return offeredAt(at, [attack, ...healthActions(condition), ...rolls, ...crewEntries(condition)])
  },
}
