import { refuse } from '../../refusal'
import { quote } from '../quote'

const TOTAL_WORD = '(grand |sub[- ]?)?totals?'
const OF_WHAT =
  '(crew|party|roster|members|heads|headcount|count|income|expenses?|amount|net|monthly|overall|général|general)'
const SUM =
  'sum|summe|somme|gesamt(summe|ergebnis)?|zwischensumme|sous-total|totale|totaal|итого|合計|σ|headcount'
const TOTAL_LABEL = new RegExp(
  `^((${OF_WHAT} )?${TOTAL_WORD}( ${OF_WHAT})?|${SUM}|(closing|ending|final) balance)[ :.=]*(\\(.*\\)|\\d*)$`,
)
const STATISTIC = /^((crew|party|monthly) )?(averages?|avg|mean|median|highest|lowest|maximum|minimum)\W*$/i
const TOTAL_MENTION =
  /\b(sub)?totals?\b|^((\w+ )?balance|net( income| profit| change| result)?|profit|remaining|left ?over|cash on hand)\W*$/i
const GROUP_TOTAL = /^(sub[- ]?totals?\b|totals? ?(:|for |of ))|\s(sub[- ]?)?totals?:?$/i
const SPREADSHEET_ERROR = /^(#(N\/A|[A-Z/0_]+[!?]|#+)|Err:\d+)$/

export function isTotalLabel(cell: string): boolean {
  return (
    cell.length < 60 &&
    TOTAL_LABEL.test(
      cell
        .trim()
        .toLowerCase()
        .replace(/^[*\s]+|\*+$/g, ''),
    )
  )
}

/** "Total for March" may be a totals row and "Total refit" an entry. Only the amount can tell. */
export function mentionsTotal(cell: string): boolean {
  return !isGuarded(cell) && TOTAL_MENTION.test(cell)
}

/** No member or month is called "Deck crew total" or "Average", though other cells may say so. */
export function namesTotal(cell: string): boolean {
  return isTotalLabel(cell) || (!cell.startsWith("'") && (GROUP_TOTAL.test(cell) || STATISTIC.test(cell)))
}

/** Empty, or a dash that stands for empty, as in the accounting format's "$ -". */
export function isBlank(cell: string): boolean {
  return /^(\p{Sc}? *[-–—]+( *\p{Sc})?)?$/u.test(cell.trim())
}

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '')
  const readsAsTotal = namesTotal(bare) || TOTAL_MENTION.test(bare)
  return /^\s*[=+\-–—@#＝＋－＠]|^[\t\r]/.test(bare) || readsAsTotal || (bare !== '' && isBlank(bare))
}

function isGuarded(cell: string): boolean {
  return cell.startsWith("'") && needsGuard(cell)
}

/** An apostrophe keeps a spreadsheet from running text as a formula, and our reader from taking it for a total. */
export function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text
}

export function textOf(cell: string): string {
  if (SPREADSHEET_ERROR.test(cell))
    refuse(
      `${quote(cell)} is a spreadsheet error, not a value. Fix or recalculate the formula, and save again.`,
    )
  return (isGuarded(cell) ? cell.slice(1) : cell).normalize('NFC')
}
