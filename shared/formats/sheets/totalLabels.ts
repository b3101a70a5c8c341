// What people write beside a total. An apostrophe in front, as in "'Total", makes any of it plain text.

const TOTAL = '((grand |sub[- ]?)?totals?|tot|ttl)'
const OF_WHAT =
  '(crew|party|roster|members|heads|headcount|count|income|expenses?|amount|net|monthly|overall|général|general)'
const SUM =
  'sum|overall|ytd|headcount|summe|somme|(ins)?gesamt(summe|ergebnis)?|zwischensumme|sous-total|totale|totaal|итого|合計|σ|∑'
const LABEL = new RegExp(
  `^((${OF_WHAT} )?${TOTAL}( ${OF_WHAT}){0,2}|${SUM}|(closing|ending|final) balance)[ :.=]*(\\(.*\\)|\\d*)$`,
  'i',
)
const STATISTIC = /^((crew|party|monthly) )?(averages?|avg|mean|median|highest|lowest|maximum|minimum)$/i
const OF_A_GROUP = /^(sub[- ]?totals?\b|totals? ?(:|for |of ))|\s(sub[- ]?)?totals?$/i
const MENTION =
  /\b(sub)?totals?\b|^((\w+ )?balance|net( income| profit| change| result)?|profit( ?(\/|or|and|&) ?loss)?|all( months)?|difference|remaining|left ?over|cash on hand)$/i
const ORNAMENT = /^[\s*=_~>→—–-]+|[\s*=_~>→—–:.!-]+$/g
const LONGEST = 200

/** Tests a cell without its ornaments, as in "** Total: **". */
function saying(...patterns: RegExp[]): (cell: string) => boolean {
  return (cell) => {
    if (!cell || cell.length > LONGEST || cell.startsWith("'")) return false
    const words = cell.replace(ORNAMENT, '')
    return patterns.some((pattern) => pattern.test(words))
  }
}

/** The whole cell is a label, in whichever column it stands. */
export const isTotalLabel = saying(LABEL)

/** A label where a name or a month belongs. Other cells may well say "Average" or "Paid in total". */
export const namesTotal = saying(LABEL, OF_A_GROUP, STATISTIC)

/** "Total spent" may be a totals row and "Total refit" an entry. Only the figures can tell. */
export const mentionsTotal = saying(MENTION)

export const isAverage = saying(/^(monthly )?(average|avg)$/i)
export const meansAll = saying(/^(everyone|(whole )?crew|combined)$/i)
export const isMax = saying(/^max$/i)
export const isMin = saying(/^min$/i)

/** A name that makes a roster's row a total only if its figures agree. */
export const mayNameTotal = (name: string): boolean => meansAll(name) || isMax(name) || isMin(name)
