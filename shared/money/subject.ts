import { defineSubject } from '../core/subject'
import { moneyCascade } from './cascade'
import { closingSchemas } from './closingSchema'
import { moneyEvents } from './events'
import { checkMoney } from './integrity'
import { fundSchema, ledgerPageSchema } from './ledgerSchema'
import { financeSchemas } from './schema'
import { moneySentences } from './sentences'
import { upgradeMoney } from './upgrade/upgrade'

export const moneySubject = defineSubject({
  topic: 'Money',
  schemas: { funds: fundSchema, ledger: ledgerPageSchema, ...financeSchemas, ...closingSchemas },
  events: moneyEvents,
  story: ['sharesPaid', 'moneyBorrowed', 'debtCleared', 'paymentMissed', 'expenseUnpaid', 'licenseUnrenewed'],
  sentences: moneySentences,
  cascade: moneyCascade,
  check: checkMoney,
  upgrade: upgradeMoney,
})
