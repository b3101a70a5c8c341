// A text is saved many times while it is typed. The saves of one sitting undo as one, and stay out of the journal.
import type { Command } from '@shared/core/command'
import type { Id } from '@shared/core/fields'

let current: Id | null = null

/** Whatever `save` dispatches before it returns belongs to the sitting. */
export function during<Result>(sitting: Id, save: () => Result): Result {
  current = sitting
  try {
    return save()
  } finally {
    current = null
  }
}

/** The command as a part of the sitting that is saving now, if one is. */
export function inSitting<Input, Result>(command: Command<Input, Result>): Command<Input, Result> {
  const sitting = current
  if (sitting === null) return command
  return {
    ...command,
    run(tx, input) {
      const result = command.run(tx, input)
      tx.stepName = tx.events.splice(0)[0] ?? tx.stepName
      tx.group = sitting
      return result
    },
  }
}
