import type { z } from 'zod'
import type { Collection } from '../campaign/collections'
import type { Tombstone } from '../campaign/schema'
import type { State } from '../campaign/state'
import type { Cascade } from './cascade'
import type { EventShapes } from './events'
import type { Id } from './fields'
import type { IntegrityCheck } from './integrity'
import type { Sentences } from './text/sentences'
import type { Upgrade } from './upgrade'

/** All that one folder of `shared/` adds to a campaign. */
export interface Subject<Schemas, Events extends EventShapes, Topic extends string> {
  /** What the journal files its lines under. */
  topic: Topic
  schemas: Schemas
  events: Events
  /** The events that a player would retell. The rest are bookkeeping, which the journal shows only when asked. */
  story: readonly NoInfer<keyof Events>[]
  sentences: Sentences<NoInfer<Events>>
  cascade?: Cascade
  /** Checks what spans records, beyond declared references. */
  check?: IntegrityCheck
  /** Brings its records from format 1 to format 2. */
  upgrade?: Upgrade
}

export const defineSubject = <
  Schemas extends { [Name in Collection]?: z.ZodType },
  Events extends EventShapes,
  const Topic extends string,
>(
  subject: Subject<Schemas, Events, Topic>,
): Subject<Schemas, Events, Topic> => subject

export type TombstoneOf = (record: { id: Id; name: string }) => Tombstone

/** What commands need from all subjects together. It is passed in, so that no subject imports the list of them. */
export interface Registry {
  schemas: Record<Collection | 'campaign', z.ZodType>
  cascades: readonly Cascade[]
  /** The collections whose records can refer to `collection`. */
  referrersOf(collection: Collection): readonly Collection[]
  tombstoneMaker(state: State): TombstoneOf
}
