import { Briefcase, Minus, Pencil, RotateCcw, Signpost, Trash2 } from '@lucide/vue'
import { deleteGoal, restartGoal, tickGoal } from '@shared/goals/commands/goals'
import type { Goal } from '@shared/goals/schema'
import { showToPlayers } from '@renderer/features/presenting/public/presenting'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import { nextStepDialog, outcomeDialog } from '../public/dialogs'
import { newJobFor } from './newJobFor'

export const editGoalDialog = (goalId: string): Promise<void> =>
  openDialog(import('./GoalDialog.vue'), { goalId })

export function goalMenu(goal: Goal): Action[] {
  const { act } = useCampaign()
  const goalId = goal.id
  const whileRunning: Action[] = [
    {
      label: 'Empty a segment',
      icon: Minus,
      why: goal.filled === 0 && 'The clock is empty.',
      run: () => act(tickGoal, { goalId, change: -1 }),
    },
    { label: 'New job for it…', icon: Briefcase, run: () => newJobFor(goal, 1) },
    { label: 'New job against it…', icon: Briefcase, run: () => newJobFor(goal, -1) },
  ]
  const whenOver: Action[] = [
    { label: 'What came of it…', icon: Pencil, run: () => outcomeDialog(goalId) },
    { label: 'Next step…', icon: Signpost, run: () => nextStepDialog(goalId) },
    { label: 'Start again', icon: RotateCcw, run: () => act(restartGoal, { goalId }) },
  ]
  return [
    { label: 'Edit…', icon: Pencil, run: () => editGoalDialog(goalId) },
    ...(goal.outcome ? whenOver : whileRunning),
    showToPlayers({ path: 'clocks', id: goalId }),
    { label: 'Delete', icon: Trash2, danger: true, run: () => act(deleteGoal, { goalId }) },
  ]
}
