import { parseDice } from '../../encounter/diceExpression'
import type { Range } from './code'

/** Not "3D", nor the d of a word, as in "2nd" or "I’d". */
const DICE =
  /(?<![\p{L}\p{N}_'’./#^-])(?:\d+d\d*|d\d+)(?:[+\-−](?:\d*d\d+|\d+d?))*(?:[x×]\d+)?(?![\p{L}\p{N}_])/gu

/** The dice that are written in a run of plain text. */
export const diceIn = (text: string): Range[] =>
  [...text.matchAll(DICE)].flatMap(({ index, 0: dice }) =>
    parseDice(dice) ? { from: index, to: index + dice.length } : [],
  )
