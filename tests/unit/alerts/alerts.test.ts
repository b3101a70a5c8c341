import { expect, test } from 'vitest'
import { addGear } from '@shared/gear/commands/gear'
import { alertsOf } from '@shared/alerts/alerts'
import { activeCrews } from '@shared/crews/family'
import { fundOf } from '@shared/money/funds'
import { balanceHistory, totalsByCategory } from '@shared/money/ledger'
import { openBooks } from '@shared/money/upkeep/books'
import { alertText } from '@shared/alerts/text'
import { type MoneyCampaign, workedExample } from '../../support/money'

const alerts = ({ whole, words }: MoneyCampaign) =>
  alertsOf(whole, activeCrews(whole), openBooks(whole)).map((alert) => alertText(alert, words))

test('a Skip that cures a shortfall ends its alert', () => {
  const { table } = workedExample()
  table.close({ count: 2 })
  expect(alerts(table)).toContain('$290.00 short for March 2400')
  table.adjust('payment', { mode: 'skip' })
  expect(alerts(table).join()).not.toContain('short for March')
})

test('lapses are announced ahead, and trouble is listed most pressing first', () => {
  const { table, crewId } = workedExample()
  table.addLicense(crewId, { dueMonth: 2 })
  table.run(addGear, { crewId, name: 'Rifle', lc: 1, quantity: 1 })
  expect(alerts(table)).toEqual([
    '$290.00 short for March 2400',
    'Arms permit will lapse in March 2400',
    'Professional style will lapse in February 2400',
  ])

  table.close({ count: 3 })
  table.adjust('payment', { cents: 60_000 })
  table.close()
  table.deposit(crewId, -100)
  table.setCrew(crewId, { lost: { hp: 16, fp: 0, sp: 0 } })
  expect(alerts(table)).toEqual([
    'Missed $80.00 on Ship loan',
    'Overdrawn by $1.00',
    '$740.00 in arrears on Food and Lodging',
    'Illegal gear: Rifle',
    'Wounded, at 14 HP',
    '$450.00 short for May 2400',
    'Lapsed: Arms permit',
    'Professional style has lapsed',
  ])
})

test('history gives each closed month’s balance', () => {
  const { table, crewId } = workedExample()
  table.close({ count: 2 })
  expect(balanceHistory(fundOf(table.whole, crewId), 2).map((point) => point.cents)).toEqual([
    0, 37_000, 4000,
  ])
})

test('spending adds up by category, whatever its letter case, and leaves income out', () => {
  const entry = (category: string, cents: number) => ({ id: 'a', category, cents, note: '', shared: false })
  expect(
    totalsByCategory([entry('Fuel', -5), entry('Food', -4), entry('food', -3), entry('Food', 9)], -1),
  ).toEqual([
    { category: 'Food', cents: 7 },
    { category: 'Fuel', cents: 5 },
  ])
})
