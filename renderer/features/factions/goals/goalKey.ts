import type { Words } from '@shared/campaign/words'
import { searchKey } from '@shared/core/lists'
import { ownerIdOf } from '@shared/goals/goals'
import type { Goal } from '@shared/goals/schema'

/** A goal is found by its own name and by its owner's. */
export const goalKey = (goal: Goal, words: Words): string =>
  searchKey(ownerIdOf(goal) ? `${goal.name} ${words.name(ownerIdOf(goal))}` : goal.name)
