import { tickGoal } from '@shared/goals/commands/goals'
import { isFull, ownerIdOf } from '@shared/goals/goals'
import { turningGoals } from '@shared/goals/turn'
import { useCampaign } from '@renderer/stores/campaign'
import { menuOffers, type Offer, offeredAt, type Offers } from '@renderer/ui/actions'
import { goalMenu } from '../goals/goalMenu'
import { askOutcome, newGoalDialog } from './dialogs'

function goalOffers(): Offer[] {
  const campaign = useCampaign()
  return [...campaign.state.goals.values()].flatMap((goal): Offer[] => {
    const where = { detail: goal.name, at: `/factions/${goal.id}`, words: 'clock goal tick' }
    const menu = offeredAt(where.at, menuOffers(goal.name, goalMenu(goal)))
    if (isFull(goal))
      return [{ ...where, label: 'What came of it…', run: () => askOutcome(goal.id) }, ...menu]
    const run = (): unknown => campaign.act(tickGoal, { goalId: goal.id, change: 1 })
    return goal.outcome ? menu : [{ ...where, label: 'Fill a segment', run }, ...menu]
  })
}

export const offers: Offers = {
  records: (state) => [
    ...[...state.factions.values()].map(({ id, name }) => ({
      label: name,
      detail: 'Faction',
      at: `/factions/${id}`,
    })),
    ...[...state.goals.values()].map((goal) => ({
      label: goal.name,
      detail: ownerIdOf(goal) ? `Goal · ${useCampaign().words.name(ownerIdOf(goal))}` : 'Goal',
      at: `/factions/${goal.id}`,
    })),
  ],
  shownActions(factionId, { factions }) {
    const detail = factions.get(factionId)?.name
    return detail
      ? [{ label: 'New goal…', detail, words: 'clock', run: () => newGoalDialog({ factionId }) }]
      : []
  },
  actions: (state) => [
    { label: 'New faction…', detail: 'Factions', at: '/factions?do=new' },
    {
      label: 'New goal…',
      detail: 'Factions',
      words: 'clock',
      at: '/factions?tab=Goals',
      run: () => newGoalDialog(),
    },
    { label: 'Web of alliances and rivalries', detail: 'Factions', at: '/factions?tab=Web' },
    ...(turningGoals(state).length > 0 ? [{ label: 'Faction turn', detail: 'Upkeep', at: '/upkeep' }] : []),
    ...goalOffers(),
  ],
}
