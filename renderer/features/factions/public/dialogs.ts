import type { Id } from '@shared/core/fields'
import type { GoalEdit } from '@shared/goals/commands/goals'
import { openDialog } from '@renderer/ui/overlays'

export const newFactionDialog = (): Promise<Id | undefined> =>
  openDialog<Id>(import('../NewFactionDialog.vue'))

export const newGoalDialog = (fields: GoalEdit = {}): Promise<Id | undefined> =>
  openDialog<Id>(import('../goals/NewGoalDialog.vue'), { fields })

export const nextStepDialog = (goalId: Id): Promise<void> =>
  openDialog(import('../goals/NextStepDialog.vue'), { goalId })

export const outcomeDialog = (goalId: Id): Promise<boolean | undefined> =>
  openDialog<boolean>(import('../goals/OutcomeDialog.vue'), { goalId })

/** Asks what came of a full clock, and then offers what may follow from that. */
export async function askOutcome(goalId: Id): Promise<void> {
  if (await outcomeDialog(goalId)) await nextStepDialog(goalId)
}
