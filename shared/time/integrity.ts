import type { IntegrityCheck } from '../core/integrity'
import { refuse } from '../core/refusal'
import { daysIn } from './dates'

export const checkTime: IntegrityCheck = ({ campaign: { calendar, month, today } }) => {
  if (today.month < month) refuse('Today lies in a month that is closed already.')
  if (today.day > daysIn(calendar, today.month)) refuse('Today is a day that its month does not have.')
}
