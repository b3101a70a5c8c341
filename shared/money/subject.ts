import { defineSubject } from '../core/subject'
import { moneyCascade } from './cascade'
import { moneyEvents } from './events'
import { checkMoney } from './integrity'
import { fundSchema, ledgerPageSchema } from './ledgerSchema'
import { financeSchemas } from './schema'
import { moneySentences } from './sentences'

export const moneySubject = defineSubject({
  topic: 'Money',
  schemas: { funds: fundSchema, ledger: ledgerPageSchema, ...financeSchemas },
  events: moneyEvents,
  sentences: moneySentences,
  cascade: moneyCascade,
  check: checkMoney,
})
