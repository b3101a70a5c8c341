import { Flag, StepForward } from '@lucide/vue'
import { listText } from '@shared/core/text/format'
import type { Battle } from '@shared/ships/battleSchema'
import { endBattle, endRound } from '@shared/ships/commands/battle'
import { barToLeaving } from '@shared/ships/text/battle'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { toast } from '@renderer/ui/toasts'
import { autoRoll } from '../autoRoll'

export const whyOwed = ({ steps }: Battle): string | null =>
  steps.length > 0 ? 'Make the roll that is owed first.' : null

async function end(): Promise<void> {
  const campaign = useCampaign()
  const ships = [...campaign.state.ships.values()]
  await campaign.act(endBattle, null)
  const left = ships.filter(({ id }) => !campaign.state.ships.has(id)).map(({ name }) => name)
  const gone = left.length > 0 ? ` ${listText(left, 3)} left the list of ships.` : ''
  if (campaign.state.battles.size === 0) toast(`The battle is over. Its summary is in the journal.${gone}`)
}

export const roundActions = (battle: Battle): Record<'end' | 'next', Action> => ({
  end: { label: 'End battle', icon: Flag, why: barToLeaving(battle), run: end },
  next: {
    label: 'Next round',
    icon: StepForward,
    why: whyOwed(battle),
    run: () => useCampaign().act(endRound, { auto: autoRoll.value }),
  },
})
