import { Handshake } from '@lucide/vue'
import { byName } from '@shared/core/lists'
import type { Crew } from '@shared/crews/schema'
import { reputationOf } from '@shared/standing/reputation'
import { newFactionDialog } from '@renderer/features/factions/public/dialogs'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import StandingDialog from './StandingDialog.vue'

/** With every faction met already, the next meeting is with a new one. */
export const meetAction = ({ id: crewId }: Crew): Action => ({
  label: 'Meet a faction…',
  icon: Handshake,
  words: 'reputation standing',
  async run() {
    const { state } = useCampaign()
    const stranger = byName(state.factions.values()).find(
      ({ id }) => reputationOf(state, crewId, id) === null,
    )
    const factionId = stranger?.id ?? (await newFactionDialog())
    if (factionId) await openDialog(StandingDialog, { crewId, factionId })
  },
})
