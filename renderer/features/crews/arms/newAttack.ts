import { Plus } from '@lucide/vue'
import { groupAlike, headsOf, rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { gearOf } from '@shared/gear/licenses'
import { headsText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import NewAttackDialog from './NewAttackDialog.vue'

function ask(crew: Crew): Promise<unknown> {
  const { state } = useCampaign()
  const roster = rosterOf(state, crew)
  const bearers = [
    { value: { crewId: crew.id, heads: Math.max(1, headsOf(roster)) }, label: 'New gear for the crew' },
    ...groupAlike(roster).map(({ person, ids }) => ({
      value: { collection: 'people', ids },
      label: headsText(person.name, person.count),
    })),
    ...gearOf(state, crew.id).map(({ id, name, quantity }) => ({
      value: { collection: 'gear', ids: [id] },
      label: `Gear: ${headsText(name, quantity)}`,
    })),
  ]
  return openDialog(NewAttackDialog, { bearers })
}

export const newAttack = (crew: Crew): Action => ({
  label: 'New attack…',
  icon: Plus,
  words: 'add weapon arms',
  run: () => ask(crew),
})
