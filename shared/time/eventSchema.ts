import { z } from 'zod'
import { id, name, notes, whole } from '../core/fields'
import { secrecy } from '../players/schema'
import { isBefore } from './dates'
import { REPEAT_UNITS } from './kinds'
import { gameDate } from './schema'

export const calendarEventSchema = z
  .strictObject({
    id,
    name: name('An event’s name'),
    /** The first time that it happens. */
    date: gameDate,
    repeat: z
      .strictObject({
        every: whole('The time between repeats', 1, 10_000),
        unit: z.enum(REPEAT_UNITS),
        until: gameDate.nullable(),
      })
      .nullable(),
    /** Passing time pauses on its day. */
    pauses: z.boolean(),
    ...secrecy,
    notes,
  })
  .refine(({ date, repeat }) => !repeat?.until || !isBefore(repeat.until, date), {
    error: 'An event cannot stop repeating before its first day.',
  })
export type CalendarEvent = z.infer<typeof calendarEventSchema>
