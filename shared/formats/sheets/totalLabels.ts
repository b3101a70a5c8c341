// What people write beside a total. An apostrophe in front, as in "'Total", makes any of it plain text.

const PLAIN = /^(grand |sub[- ]?)?totals?$/i
const LABEL =
  /^((crew|party|monthly) )?(sum|tot|ttl|overall|ytd|headcount|averages?|avg|mean|median|highest|lowest|max(imum)?|min(imum)?|summe|somme|(ins)?gesamt\p{L}*|zwischensumme|sous-total|totale|totaal|итого|合計|σ|∑)$|^sub[- ]?totals?\b|^totals? ?([:(]|for |of )|\s(sub[- ]?)?totals?$|^(closing|ending|final) balance$/iu
const MENTION =
  /\b(sub)?totals?\b|\b(balance|result|sum|ergebnis|résultat|forward|carried over|[bc]\/f)$|^(net( income| profit| change)?|profit(.{1,5}loss)?|all( months)?|everyone|combined|difference|remaining|left ?over|cash on hand)$/i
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

/** The only label that leaves a row out without a question. */
export const isPlainTotal = saying(PLAIN)

/** A label such as "Mean" or "Bridge total", which always raises a question. */
export const namesTotal = saying(PLAIN, LABEL)

/** Also "Total refit" and "Balance", which raise one only in a row that is odd in some other way. */
export const mentionsTotal = saying(PLAIN, LABEL, MENTION)
