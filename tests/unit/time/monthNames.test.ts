import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createJob } from '@shared/jobs/commands/jobs'
import { post } from '@shared/money/commands/post'
import { COMMON_MONTHS, dateOf, monthOf } from '@shared/time/calendar'
import { addEvent } from '@shared/time/commands/events'
import { setMonthNames } from '@shared/time/commands/monthNames'
import { daysBetween, daysIn, firstDayOf } from '@shared/time/dates'
import { withMonthNamesFrom } from '@shared/time/monthNames'
import { eventsDue } from '@shared/time/occurrences'
import { parseDate } from '@shared/time/parse'
import type { Calendar } from '@shared/time/schema'
import { monthText } from '@shared/time/text'
import { MoneyCampaign } from '../../support/money'

const WITH_SOL = COMMON_MONTHS.toSpliced(1, 0, 'Sol')

/** It is March 2401. */
function secondYear() {
  const table = new MoneyCampaign()
  table.close({ count: 14 })
  const names = (...months: number[]) => months.map(table.words.month)
  return { table, names }
}

it('keeps today, the past, deadlines and anniversaries on their dates when a month is added', () => {
  const { table, names } = secondYear()
  const jobId = table.run(createJob, { name: 'Heist', deadline: { month: 26, day: 3 } })
  const repeat = { every: 1, unit: 'year' as const, until: null }
  table.run(addEvent, { name: 'Founding', date: { month: 2, day: 9 }, repeat })
  table.run(setMonthNames, { monthNames: WITH_SOL })

  const { calendar, today } = table.state.campaign
  expect(names(1, 13, 14, 25)).toEqual(['February 2400', 'February 2401', 'March 2401', 'Sol 2402'])
  expect(table.words.date(table.state.jobs.get(jobId)!.deadline!)).toBe('3 March 2402')
  const due = eventsDue(table.state, firstDayOf(0), firstDayOf(30))
  expect(names(...due.map(({ date }) => date.month))).toEqual(['March 2400', 'March 2401', 'March 2402'])
  expect(parseDate(calendar, today, '5 Sol')).toEqual({ month: 25, day: 5 })
  expect(() => parseDate(calendar, today, '5 Sol 2401')).toThrow('had no Sol')

  table.run(setMonthNames, { monthNames: [...COMMON_MONTHS] })
  expect(table.state.jobs.get(jobId)!.deadline!.month).toBe(26)
})

it('removes no month that has been played, but renames one or all', () => {
  const { table, names } = secondYear()
  expect(() => table.run(setMonthNames, { monthNames: COMMON_MONTHS.slice(1) })).toThrow(
    'January has been played',
  )
  table.run(setMonthNames, { monthNames: WITH_SOL })
  table.run(setMonthNames, { monthNames: WITH_SOL.with(3, 'Thaw') })
  expect(names(14)).toEqual(['Thaw 2401'])
  table.run(setMonthNames, { monthNames: ['Wet', 'Dry'] })
  expect(names(14)).toEqual(['Wet 2407'])
})

it('keeps the name of every month so far, and counts days across them, however many are added', () => {
  const additions = fc.array(fc.tuple(fc.nat(9), fc.nat(20)), { maxLength: 5 })
  const holds = (startMonth: number, steps: [number, number][]) => {
    let calendar: Calendar = { monthNames: ['A', 'B', 'C'], startMonth, startYear: -1 }
    let present = 1
    for (const [index, [passed, place]] of steps.entries()) {
      present += passed
      const past = () => Array.from({ length: present + 9 }, (_, at) => monthText(calendar, at - 8))
      const before = past()
      const monthOfYear = place % (calendar.monthNames.length + 1)
      const names = calendar.monthNames.toSpliced(monthOfYear, 0, `New ${index}`)
      calendar = { ...withMonthNamesFrom(calendar, names, present).calendar, leap: { monthOfYear, every: 2 } }
      expect(past()).toEqual(before)
    }
    for (let month = -8; month < present + 12; month++) {
      expect(monthOf(calendar, dateOf(calendar, month))).toBe(month)
      expect(daysBetween(calendar, firstDayOf(month), firstDayOf(month + 1))).toBe(daysIn(calendar, month))
    }
  }
  fc.assert(fc.property(fc.nat(2), additions, holds), { seed: 1, numRuns: 60 })
})

const swapped = (a: number, b: number) => COMMON_MONTHS.with(a, COMMON_MONTHS[b]!).with(b, COMMON_MONTHS[a]!)

it('moves no month that has been played', () => {
  const { table } = secondYear()
  for (const monthNames of [swapped(6, 7), COMMON_MONTHS.toReversed()])
    expect(() => table.run(setMonthNames, { monthNames })).toThrow('has been played')
})

it('reorders the months to come, and their deadlines keep their dates', () => {
  const table = new MoneyCampaign()
  table.close({ count: 2 })
  const jobId = table.run(createJob, { name: 'Heist', deadline: { month: 6, day: 3 } })
  const deadline = () => table.words.date(table.state.jobs.get(jobId)!.deadline!)
  table.run(setMonthNames, { monthNames: swapped(6, 7) })
  expect([0, 2, 6].map(table.words.month)).toEqual(['January 2400', 'March 2400', 'August 2400'])
  expect(deadline()).toBe('3 July 2400')
  // A deadline to come does not fall into the past.
  table.run(setMonthNames, { monthNames: ['July', ...COMMON_MONTHS.toSpliced(6, 1)] })
  expect([table.words.month(0), deadline()]).toEqual(['January 2400', '3 July 2401'])
})

it('counts the months of an imported ledger as played', () => {
  const table = new MoneyCampaign()
  const id = table.addCrew('Kites')
  table.edit((tx) => void post(tx, id, [{ cents: 100, category: '' }], -3))
  for (const monthNames of [swapped(9, 10), COMMON_MONTHS.slice(0, 11)])
    expect(() => table.run(setMonthNames, { monthNames })).toThrow('has been played')
  table.run(setMonthNames, { monthNames: [...COMMON_MONTHS, 'Sol'] })
  expect(table.words.month(-3)).toBe('October 2399')
})

it('names the event whose end a new order would put before its start', () => {
  const table = new MoneyCampaign()
  table.close({ count: 2 })
  const repeat = { every: 1, unit: 'day' as const, until: { month: 7, day: 9 } }
  table.run(addEvent, { name: 'Fair', date: { month: 6, day: 1 }, repeat })
  expect(() => table.run(setMonthNames, { monthNames: swapped(6, 7) })).toThrow('the dates of “Fair”')
})
