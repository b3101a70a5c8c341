import type { Id } from '../../core/fields'
import { groupBy, sum } from '../../core/lists'
import type { BilledFund, Charge, Reopening } from '../closingSchema'
import type { Setting } from './types'
import { addedToDebt, isDebtLine } from './effects'
import { bareCharge, changesFate, lineKey, stands, type UpkeepLine } from './lines'
import { dropLines, linesOf, shiftBalance, withLine } from './revise'

// When a reopened month comes out differently, the reopened months after it must follow.

type Funds = BilledFund[]

/** How much more a month's lines leave owed on one debt than they did when it was last closed. */
export const debtDifference = (lines: readonly UpkeepLine[]): number =>
  sum(lines, (line) => addedToDebt(line.kind, line.paid - (line.billed?.paid ?? 0)))

/** A style that now lapses is billed no more, and one that no longer does is billed on. */
function followStyle(funds: Funds, line: UpkeepLine, isNext: boolean, { crews }: Setting): Funds {
  const isOfCrew = (each: Charge): boolean => each.kind === 'style' && each.crewId === line.crewId
  if (line.outcome === 'lapsed')
    return dropLines(funds, (each) => isOfCrew(each) && each.subjectId === line.subjectId)
  const isSaved = line.outcome !== 'dropped' && (line.billed?.outcome ?? 'lapsed') === 'lapsed'
  const isWorn = crews.get(line.crewId)?.styleId === line.subjectId
  return isNext && isSaved && isWorn && !linesOf(funds).some(isOfCrew)
    ? withLine(funds, bareCharge(line))
    : funds
}

/** A license next falls due where this month now leaves it. `passed` counts the months from `month` to `funds`. */
function followLicense(funds: Funds, line: UpkeepLine, month: number, passed: number): Funds {
  const { outcome, basis, subjectId } = line
  if (line.billed && !line.restored && !line.rescheduled) return funds
  const isOwn = (each: Charge): boolean => each.subjectId === subjectId
  const rest = dropLines(funds, isOwn)
  const isDue = outcome === 'skipped' ? passed === 1 : stands(outcome) && passed === basis.termMonths
  if (!isDue) return rest
  const { billed } = linesOf(funds).find((each) => lineKey(each) === lineKey(line)) ?? {}
  const due = outcome === 'skipped' ? basis : { ...basis, dueMonth: month + passed }
  return withLine(rest, { ...bareCharge(line), basis: due, rescheduled: true, ...(billed && { billed }) })
}

/** The reopened months after `month`, given the lines that it has now. */
export function carryForward(
  later: readonly Reopening[],
  lines: readonly UpkeepLine[],
  month: number,
  setting: Setting,
): Reopening[] {
  const debts = [...groupBy(lines.filter(isDebtLine), (line): Id => line.subjectId)].filter(
    ([, own]) => debtDifference(own) !== 0,
  )
  const turned = lines.filter((line) => line.rescheduled || changesFate(line))
  return later.map((reopening) => {
    const passed = reopening.month - month
    let { funds } = reopening
    for (const [debtId, own] of debts)
      funds = shiftBalance(funds, debtId, debtDifference(own), setting.debts.has(debtId) ? own : [])
    for (const line of turned) {
      if (line.kind === 'style') funds = followStyle(funds, line, passed === 1, setting)
      if (line.kind === 'license') funds = followLicense(funds, line, month, passed)
    }
    return funds === reopening.funds ? reopening : { ...reopening, funds }
  })
}
