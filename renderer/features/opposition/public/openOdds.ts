import { arenaOf } from '@shared/opposition/odds/arena'
import type { Lineup } from '@shared/opposition/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import { reportError } from '@renderer/ui/toasts'
import OddsDialog from '../odds/OddsDialog.vue'

/** Of the running fight, or of the one that `lineup` would make. */
export async function openOdds(lineup?: Lineup): Promise<void> {
  const { state } = useCampaign()
  try {
    await openDialog(OddsDialog, { arena: arenaOf(state, lineup), underway: state.encounters.size > 0 })
  } catch (error) {
    reportError(error)
  }
}
