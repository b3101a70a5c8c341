import type { Cascade } from '../core/cascade'
import { lastDayOf, monthsOf } from '../time/dates'
import { followJobs } from './commands/stakes'
import { takeFactionTurn } from './commands/turn'
import { fullGoals } from './goals'
import { fullText } from './text'
import { turningGoals } from './turn'

export const goalCascade: Cascade = {
  due(state, from, to) {
    if (turningGoals(state).length === 0) return []
    const { calendar, today } = state.campaign
    return monthsOf(from, to)
      .filter((month) => month >= today.month)
      .map((month) => ({
        date: lastDayOf(calendar, month),
        kind: 'factionTurn',
        title: 'The factions move',
        address: '/upkeep',
      }))
  },
  monthEnded: takeFactionTurn,
  decisions: (state) =>
    fullGoals(state).map((goal) => ({
      text: fullText(goal),
      address: `/factions/${goal.id}?do=resolve`,
      action: 'Say what came of it',
    })),
  settle: followJobs,
}
