import { Flag, Plus, StepForward } from '@lucide/vue'
import type { Crew } from '@shared/crews/schema'
import { endEncounter, nextRound } from '@shared/encounter/commands/encounter'
import { barToMovingOn } from '@shared/encounter/pendingRolls'
import type { Encounter } from '@shared/encounter/schema'
import { battleOf } from '@shared/ships/morale/situation'
import { router } from '@renderer/screens'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import { focusOwed } from './focusOwed'
import JoinDialog from './JoinDialog.vue'

/** What is done to a running encounter as a whole. `inTurn` is its crews, in turn order. */
export function roundActions(
  encounter: Encounter,
  inTurn: readonly Crew[],
): Record<'join' | 'end' | 'next', Action> {
  const campaign = useCampaign()
  const crewIds = inTurn.map(({ id }) => id)
  const why = barToMovingOn(campaign.state, crewIds)

  /** A boarding's result belongs to its battle. */
  async function end(): Promise<void> {
    const isBoarding = battleOf(campaign.state)?.boarding?.encounterId === encounter.id
    await campaign.act(endEncounter, null)
    if (isBoarding && campaign.state.encounters.size === 0) await router.push('/ships')
  }

  async function advance(): Promise<void> {
    await campaign.act(nextRound, null)
    await focusOwed()
  }

  return {
    join: { label: 'Add crews…', icon: Plus, words: 'join', run: () => openDialog(JoinDialog) },
    end: { label: 'End encounter', icon: Flag, why, run: end },
    next: { label: 'Next round', icon: StepForward, why, run: advance },
  }
}
