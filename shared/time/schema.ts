import { z } from 'zod'
import { id, list, month, name, whole } from '../core/fields'
import { MOST_DAYS_IN_MONTH } from './kinds'

export const day = whole('The day', 1, MOST_DAYS_IN_MONTH + 1)

/** Stored as a month and a day, never as a count of days, so that a change of the calendar moves no date. */
export const gameDate = z.strictObject({ month, day })
export type GameDate = z.infer<typeof gameDate>

/** An index into `monthNames`. */
const monthOfYear = whole('The month', 0, 99)

const leapSchema = z.strictObject({
  monthOfYear,
  every: z.union([z.literal('gregorian'), whole('The years between leap days', 2, 10_000)], {
    error: 'A leap day can come every 2 to 10,000 years.',
  }),
})
export type Leap = z.infer<typeof leapSchema>

const festivalSchema = z.strictObject({ name: name('A festival’s name'), monthOfYear, day })
export type Festival = z.infer<typeof festivalSchema>

export const calendarSchema = z
  .strictObject({
    monthNames: z
      .array(name('A month’s name'))
      .min(1, { error: 'A year needs at least one month.' })
      .max(100, { error: 'A year can have 100 months at most.' })
      .refine((names) => new Set(names.map((each) => each.toLowerCase())).size === names.length, {
        error: 'Two months have the same name.',
      }),
    /** An index into `monthNames`. */
    startMonth: whole('The first month', 0, 99),
    startYear: whole('The first year', -1_000_000, 1_000_000),
    /** Absent until the GM sets them. Read these two through `yearOf`. */
    monthDays: list(whole('A month’s days', 1, MOST_DAYS_IN_MONTH)).optional(),
    leap: leapSchema.nullable().optional(),
    festivals: list(festivalSchema).optional(),
    /** Months that were added in mid-campaign. Each first comes `afterYears` after the first year. */
    added: list(
      z.strictObject({ monthOfYear, afterYears: whole('The years before a month', 0, 1_000_000) }),
    ).optional(),
  })
  .refine((calendar) => calendar.startMonth < calendar.monthNames.length, {
    error: 'The first month must be one of the calendar’s months.',
  })
  .refine(({ monthNames, monthDays = monthNames }) => monthDays.length === monthNames.length, {
    error: 'Each month needs a number of days.',
  })
  .refine(
    ({ monthNames, leap, festivals = [] }) =>
      [leap, ...festivals].every((each) => !each || each.monthOfYear < monthNames.length),
    { error: 'A leap day or a festival must be in one of the calendar’s months.' },
  )
  .refine(
    ({ monthNames, added = [] }) =>
      added.length < Math.max(1, monthNames.length) &&
      added.every((each, at) => each.monthOfYear < (added[at + 1]?.monthOfYear ?? monthNames.length)),
    { error: 'The months that were added later must be some of the calendar’s, in order.' },
  )
export type Calendar = z.infer<typeof calendarSchema>

/** Time that stopped on its way to `until`. The id joins all of its stretches into one undo step. */
export const passingSchema = z.strictObject({ id, until: gameDate })
