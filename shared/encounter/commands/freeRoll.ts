import type { Command } from '../../core/command'
import { refuse } from '../../core/refusal'
import { DICE_HELP, parseDice, totalOf } from '../diceExpression'

/** Any dice, for no crew. Returns the total. */
export const rollFreely: Command<{ expression: string; note?: string; shared?: boolean }, number> = {
  run(tx, { expression, note = '', shared = false }) {
    const dice = parseDice(expression) ?? refuse(DICE_HELP)
    const rolls = dice.throws.flatMap((request) => tx.roll(request))
    const total = totalOf(
      dice,
      rolls.map((roll) => roll.total),
    )
    tx.log({ kind: 'diceRolled', expression: expression.trim(), rolls, total, note, shared })
    return total
  },
}
