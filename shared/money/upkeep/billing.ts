import type { Id } from '../../core/fields'
import type { Adjustments, Charge } from '../closingSchema'
import { LINE_KINDS } from '../kinds'
import { lineFor, lineKey, type UpkeepLine } from './lines'

/** Once the fund is empty, this many more arrears get a line, so that decades of them cost no more than one year. */
const UNPAID_LISTED = 12

const precedesArrears = ({ kind }: Charge): boolean =>
  LINE_KINDS.indexOf(kind) < LINE_KINDS.indexOf('arrears')

/**
 * Meets charges in order from a fund that holds `opening`, with the arrears at their step.
 * `anyBilled` says that an earlier closing paid on some of those, which then always get a line.
 */
export function meetCharges(
  opening: number,
  charges: readonly Charge[],
  arrears: Iterable<Charge>,
  adjustments: Adjustments,
  anyBilled: boolean = false,
): UpkeepLine[] {
  const lines: UpkeepLine[] = []
  const keys = Object.keys(adjustments)
  const interest = new Map<Id, number>()

  function meet(charge: Charge, most: number = Infinity): UpkeepLine {
    const line = lineFor(
      charge,
      lines.at(-1)?.balance ?? opening,
      keys.length > 0 ? adjustments : undefined,
      most,
    )
    lines.push(line)
    return line
  }

  function meetAny(charge: Charge): void {
    const { kind, subjectId, basis } = charge
    const { cents = 0, paymentCents = 0 } = basis
    if (['dividend', 'interest', 'payment'].includes(kind) && cents <= 0) meet({ ...charge, dropped: true })
    else if (kind === 'interest') interest.set(subjectId, meet(charge).paid)
    else if (kind === 'payment') {
      const owed = cents + (interest.get(subjectId) ?? 0)
      meet({ ...charge, standard: Math.min(paymentCents, owed) }, owed)
    } else meet(charge)
  }

  charges.filter(precedesArrears).forEach(meetAny)
  const anySingledOut = anyBilled || keys.some((key) => key.startsWith('arrears/'))
  let unpaid = 0
  for (const charge of arrears) {
    if (unpaid < UNPAID_LISTED || charge.billed || lineKey(charge) in adjustments)
      unpaid += Number(meet(charge, charge.standard).outcome === 'short')
    else if (!anySingledOut) break
  }
  charges.filter((charge) => !precedesArrears(charge)).forEach(meetAny)
  return lines
}
