import { ownerIdOf, strengthOf } from '@shared/goals/goals'
import { paceText } from '@shared/goals/text'
import { wordsFor } from '@shared/campaign/words'
import { FACTION_KIND_LABELS } from '@shared/standing/text'
import type { RecordCards } from '@renderer/ui/recordCards'
import ClockLines from './ClockLines.vue'

const address = ({ id }: { id: string }): string => `/factions/${id}`

export const cards: RecordCards = {
  factions: {
    address,
    facts: (faction, state) => ({
      Kind: FACTION_KIND_LABELS[faction.kind],
      Strength: String(strengthOf(state, faction)),
      Leader: faction.leaderId && wordsFor(state).name(faction.leaderId),
    }),
    view: ClockLines,
  },
  goals: {
    address,
    facts: (goal, state) => ({
      Owner: ownerIdOf(goal) && wordsFor(state).name(ownerIdOf(goal)),
      Moves: !goal.outcome && paceText(state, goal),
    }),
    view: ClockLines,
  },
}
