import type { Id } from '@shared/core/fields'
import { conditionOf } from '@shared/crews/condition'
import { hindrances } from '@shared/crews/quorum'
import type { Crew } from '@shared/crews/schema'
import { offeredAttack } from '@shared/encounter/attacks/repeat'
import { actionsOf, encounterOf } from '@shared/encounter/actions'
import { maxBy } from '@shared/core/lists'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import AttackDialog from '../attack/AttackDialog.vue'

/** A crew that cannot act as one starts with the member who has the most actions left. */
export function openAttack(crew: Crew, memberId?: Id): Promise<unknown> {
  const { state } = useCampaign()
  const [condition, encounter] = [conditionOf(state, crew), encounterOf(state, crew.id)]
  const alone = hindrances(condition).length > 0 ? condition.inAction : []
  const attackerId = memberId ?? maxBy(alone, ({ id }) => -actionsOf(encounter, id).length)?.id
  return openDialog(AttackDialog, { offered: offeredAttack(state, crew, attackerId) })
}
