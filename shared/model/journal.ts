import { z } from 'zod'
import { campaignEvents } from './events/campaign'
import { crewEvents } from './events/crews'
import type { EventShapes, EventsOf } from './events/define'
import { encounterEvents } from './events/encounter'
import { importEvents } from './events/imports'
import { moneyEvents } from './events/money'
import { shipEvents } from './events/ships'
import { worldEvents } from './events/world'
import { id, list, month, session } from './fields'

const shapes = {
  ...campaignEvents,
  ...crewEvents,
  ...moneyEvents,
  ...worldEvents,
  ...encounterEvents,
  ...shipEvents,
  ...importEvents,
}

export type EventKind = keyof typeof shapes
export type JournalEvent<Kind extends EventKind = EventKind> = EventsOf<typeof shapes>[Kind]

const options = Object.entries(shapes as EventShapes).map(([kind, shape]) =>
  z.strictObject({ kind: z.literal(kind), ...shape }),
)
// The union is built at run time, so its type has to be stated.
const eventSchema = z.discriminatedUnion('kind', options as [(typeof options)[number]], {
  error: 'A journal line is of an unknown kind.',
}) as unknown as z.ZodType<JournalEvent>

const lineSchema = z.strictObject({ month, session, event: eventSchema })
export type JournalLine = z.infer<typeof lineSchema>

/** Pages are numbered from 1, and the number is the id. */
export const journalPageSchema = z.strictObject({ id, lines: list(lineSchema) })
export type JournalPage = z.infer<typeof journalPageSchema>
