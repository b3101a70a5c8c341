import fc from 'fast-check'
import { expect, it } from 'vitest'
import { COMMON_MONTHS } from '@shared/time/calendar'
import { addDays, daysBetween, daysIn, yearOf } from '@shared/time/dates'
import { withMonthNames } from '@shared/time/monthNames'
import { occurrences } from '@shared/time/occurrences'
import { parseDate } from '@shared/time/parse'
import type { Calendar } from '@shared/time/schema'
import { dateText } from '@shared/time/text'

const common = (startYear: number): Calendar => ({ monthNames: [...COMMON_MONTHS], startMonth: 0, startYear })
const MOONS: Calendar = {
  monthNames: Array.from({ length: 13 }, (_, at) => `Moon ${at + 1}`),
  startMonth: 0,
  startYear: -1,
  monthDays: Array(13).fill(28),
  leap: { monthOfYear: 5, every: 4 },
}
const FIRST = { month: 0, day: 1 }
const always = (property: fc.IProperty<any>) => fc.assert(property, { seed: 1, numRuns: 200 })

it('agrees with the Gregorian calendar, before year 0 too', () => {
  always(
    fc.property(
      fc.integer({ min: -500, max: 2500 }),
      fc.integer({ min: -40_000, max: 40_000 }),
      (year, days) => {
        const real = new Date(0)
        real.setUTCFullYear(year, 0, 1 + days)
        const date = addDays(common(year), FIRST, days)
        expect(date).toEqual({
          month: (real.getUTCFullYear() - year) * 12 + real.getUTCMonth(),
          day: real.getUTCDate(),
        })
        expect(daysBetween(common(year), FIRST, date)).toBe(days)
      },
    ),
  )
})

it('counts a 13-month year through years −1, 0 and 1, with a leap day in year 0', () => {
  expect([5, 18, 31].map((month) => daysIn(MOONS, month))).toEqual([28, 29, 28])
  expect([363, 364, 728, 729].map((days) => dateText(MOONS, addDays(MOONS, FIRST, days)))).toEqual([
    '28 Moon 13 −1',
    '1 Moon 1 0',
    '28 Moon 13 0',
    '1 Moon 1 1',
  ])
})

it('gives a GM’s own months 30 days, and keeps lengths, leap day and festivals with their months', () => {
  expect(yearOf(withMonthNames(common(1), ['Thaw', 'Frost']))).toEqual({ monthDays: [30, 30], leap: null })
  const festive = { ...common(1), festivals: [{ name: 'Candles', monthOfYear: 1, day: 2 }] }
  expect(withMonthNames(festive, ['Dawn', ...COMMON_MONTHS])).toMatchObject({
    startMonth: 1,
    monthDays: [30, ...yearOf(festive).monthDays],
    leap: { monthOfYear: 2 },
    festivals: [{ monthOfYear: 2 }],
  })
  expect(yearOf(withMonthNames(festive, COMMON_MONTHS.with(1, 'Mud')))).toEqual(yearOf(festive))
  expect(() => withMonthNames(festive, ['January', 'March'])).toThrow('Candles is in February')
})

it('reads what a GM types for a date', () => {
  const read = (text: string) => dateText(common(2400), parseDate(common(2400), { month: 1, day: 20 }, text))
  expect(['the 19th', '20', 'mar 3', '3rd of January', 'May 4, 2399', '+10', 'yesterday'].map(read)).toEqual([
    '19 March 2400',
    '20 February 2400',
    '3 March 2400',
    '3 January 2401',
    '4 May 2399',
    '1 March 2400',
    '19 February 2400',
  ])
  expect(() => read('29 February 2401')).toThrow('February 2401 has days 1 to 28')
  expect(() => read('1 May 99999999')).toThrow('too far')
  for (const text of ['', 'soon', '3 Ju']) expect(() => read(text)).toThrow('Type a date')
})

it('reads back every date that it writes, though the months’ names end in numbers', () => {
  always(
    fc.property(fc.integer({ min: -900, max: 2000 }), (days) => {
      const date = addDays(MOONS, FIRST, days)
      expect(parseDate(MOONS, FIRST, dateText(MOONS, date))).toEqual(date)
    }),
  )
  expect(parseDate(MOONS, FIRST, '5 Moon 12')).toEqual({ month: 11, day: 5 })
})

it('repeats an event from a 31st or a leap day on the last day of a shorter month', () => {
  const days = (month: number, day: number, unit: 'month' | 'year', months: number) =>
    occurrences(common(2400), { date: { month, day }, repeat: { every: 1, unit, until: null } }, FIRST, {
      month: months,
      day: 1,
    }).map((date) => date.day)
  expect(days(0, 31, 'month', 5)).toEqual([31, 29, 31, 30, 31])
  expect(days(1, 29, 'year', 50)).toEqual([29, 28, 28, 28, 29])
})

it('repeats an event by days alike, from whatever day it is asked', () => {
  const day = fc.integer({ min: 0, max: 500 })
  always(
    fc.property(day, day, day, fc.integer({ min: 1, max: 40 }), (first, from, until, every) => {
      const on = (days: number) => addDays(MOONS, FIRST, days)
      const expected = []
      for (let at = first; at <= Math.min(first + until, from + 60); at += every)
        if (at >= from) expected.push(on(at))
      const event = { date: on(first), repeat: { every, unit: 'day' as const, until: on(first + until) } }
      expect(occurrences(MOONS, event, on(from), on(from + 60))).toEqual(expected)
    }),
  )
})
