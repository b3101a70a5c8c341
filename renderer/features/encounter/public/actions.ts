import { conditionOf } from '@shared/crews/condition'
import { ROLL_KINDS } from '@shared/encounter/kinds'
import { ROLL_LABELS } from '@shared/encounter/text/rolls'
import { offeredAt, type Offers } from '@renderer/ui/actions'
import { crewEntries } from '../crewMenu'
import { healthActions } from '../healthActions'
import { openRoll } from './openRoll'

export const offers: Offers = {
  actions: (state) => [
    {
      label: state.encounters.size > 0 ? 'Back to the encounter' : 'Start an encounter',
      detail: 'Encounter',
      words: 'fight combat next round',
      at: '/encounter',
    },
  ],
  crewActions(crew, state) {
    const condition = conditionOf(state, crew)
    const rolls = ROLL_KINDS.map((kind) => ({
      label: `Roll ${ROLL_LABELS[kind]}…`,
      run: () => openRoll(crew.id, kind),
    }))
    // Both screens show the rolls that an action leaves owed.
    const at = crew.muster ? '/encounter' : `/crews/${crew.id}`
    return offeredAt(at, [...healthActions(condition), ...rolls, ...crewEntries(condition)])
  },
}
