import { z } from 'zod'
import { name, whole } from '../core/fields'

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
  })
  .refine((calendar) => calendar.startMonth < calendar.monthNames.length, {
    error: 'The first month must be one of the calendar’s months.',
  })
export type Calendar = z.infer<typeof calendarSchema>
