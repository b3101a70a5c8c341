import type { Words } from '../campaign/words'
import { countText, listText, numberText } from '../core/text/format'
import type { Alert, AlertKind } from './alerts'

interface Facts {
  subjects: string
  money: string
  month: string
  amount: number
}

const WRITERS: Record<AlertKind, (facts: Facts) => string> = {
  missedPayment: ({ subjects, money }) => `Missed ${money} on ${subjects}`,
  overpaid: ({ subjects, money }) => `Overpaid ${money} on ${subjects}`,
  overdrawn: ({ money }) => `Overdrawn by ${money}`,
  arrears: ({ subjects, money }) => `${money} in arrears on ${subjects}`,
  jobOverdue: ({ subjects }) => `Past its deadline: ${subjects}`,
  illegalGear: ({ subjects }) => `Illegal gear: ${subjects}`,
  wounded: ({ amount }) => `Wounded, at ${numberText(amount)} HP`,
  brokenUp: () => 'No longer a crew, until it re-forms',
  fleeing: () => 'Fleeing, until it re-forms',
  membersDown: ({ amount }) => `${countText(amount, 'member')} out of action`,
  membersHurt: ({ amount }) => `${countText(amount, 'member')} hurt`,
  stressed: ({ amount }) => `Stressed, at ${numberText(amount)} SP`,
  tired: ({ amount }) => `Tired, at ${numberText(amount)} FP`,
  shortfall: ({ money, month }) => `${money} short for ${month}`,
  licenseLapsing: ({ subjects, month }) => `${subjects} will lapse in ${month}`,
  styleLapsing: ({ subjects, month }) => `${subjects} style will lapse in ${month}`,
  servantsMissing: ({ subjects, amount }) => `${subjects} style needs ${countText(amount, 'more servant')}`,
  licenseLapsed: ({ subjects }) => `Lapsed: ${subjects}`,
  styleLapsed: ({ subjects }) => `${subjects} style has lapsed`,
}

export function alertText({ kind, subjectIds, amount, month }: Alert, words: Words): string {
  return WRITERS[kind]({
    subjects: listText(subjectIds.map(words.name), 2),
    money: words.money(amount),
    month: month === undefined ? '' : words.month(month),
    amount,
  })
}
