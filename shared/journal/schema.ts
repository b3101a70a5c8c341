import { z } from 'zod'
import { gathered } from '../campaign/subjects'
import type { EventShapes, EventsOf } from '../core/events'
import { id, list, month, session } from '../core/fields'
import { day } from '../time/schema'

const shapes = gathered('events')

export type EventKind = keyof typeof shapes
export type JournalEvent<Kind extends EventKind = EventKind> = EventsOf<typeof shapes>[Kind]

const options = Object.entries(shapes as EventShapes).map(([kind, shape]) =>
  z.strictObject({ kind: z.literal(kind), ...shape }),
)
// The union is built at run time, so its type has to be stated.
const eventSchema = z.discriminatedUnion('kind', options as [(typeof options)[number]], {
  error: 'A journal line is of an unknown kind.',
}) as unknown as z.ZodType<JournalEvent>

/** Format 1 had no days, so its lines have none. */
const lineSchema = z.strictObject({
  month,
  day: day.optional(),
  session,
  /** Written by a command that threw dice while the GM was rolling in secret. */
  secretRoll: z.literal(true).optional(),
  /** Its records that were Secret, or only Known, when it was written. A later reveal does not show it. */
  secretIds: list(id).optional(),
  knownIds: list(id).optional(),
  event: eventSchema,
})
export type JournalLine = z.infer<typeof lineSchema>

export type LineSecrecy = Pick<JournalLine, 'secretIds' | 'knownIds'>

/** Pages are numbered from 1, and the number is the id. */
export const journalPageSchema = z.strictObject({ id, lines: list(lineSchema) })
