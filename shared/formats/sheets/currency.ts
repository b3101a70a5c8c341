import { refuse } from '../../core/refusal'
import { CURRENCY_CODES } from '../number'
import { quote } from '../quote'

/** The sign or the code that an amount is written with. */
export function currencyIn(amount: string): string | undefined {
  const code = /\b[a-z]{3}\b/i.exec(amount)?.[0].toUpperCase() ?? ''
  return CURRENCY_CODES.has(code) ? code : /\p{Sc}/u.exec(amount.normalize('NFKC'))?.[0]
}

const SIGNS = new Map<string, string | undefined>()

function signOf(currency: string): string | undefined {
  if (CURRENCY_CODES.has(currency) && !SIGNS.has(currency))
    SIGNS.set(
      currency,
      currencyIn((0).toLocaleString('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' })),
    )
  return SIGNS.get(currency)
}

/** Holds a ledger to the first currency that it names. "$" and "USD" are one. */
export function oneCurrency(): (text: string, currency: string | undefined) => void {
  let first: string | undefined
  return (text, currency) => {
    first ??= currency
    if (currency && first && currency !== first && signOf(currency) !== first && signOf(first) !== currency)
      refuse(`${quote(text)} is not in ${first}, as the first amount is. Convert it.`)
  }
}
