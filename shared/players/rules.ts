// What a subject's `players.ts` is made of.
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import type { EventKind, JournalEvent } from '../journal/schema'
import type { Naming, Visibility } from './kinds'
import type { View } from './view'

/** How the players know one kind of named record. */
export interface NameRule<Item> {
  /** `of` gives the visibility of any other record. */
  visibility(record: Item, of: (id: Id) => Visibility, state: State): Visibility
  /** Plain words for it while its name is held back. */
  standIn: string
  /** Without this, its name is plain. */
  naming?(record: Item): Naming
  /** Where the GM edits it. */
  address(record: Item): string
}

/** Something with an id and a name that is no record of its own, such as a style. */
export interface InnerName {
  id: Id
  name: string
  /** It shows only while this is Open. */
  ownerId?: Id
  standIn: string
}

/** A stand-in for `view.text` that no one types, to tell a held-back text from an empty one. */
export const HELD = '\0'

/** A detail shows only while what it belongs to is Open. */
export const detailOf = (owner: Visibility): Visibility => (owner === 'open' ? 'open' : 'secret')

/** For what a crew owns, such as gear. */
export const ownedByCrew = (standIn: string, screen: string): NameRule<{ crewId: Id }> => ({
  visibility: ({ crewId }, of) => detailOf(of(crewId)),
  standIn,
  address: ({ crewId }) => `/${screen}/${crewId}`,
})

/**
 * The journal events that players may read. A rule gives the event, less anything secret, or false. A line
 * that still names a Secret record is then left out, and so is one whose typed text is held back.
 */
export type LineRules = {
  [Kind in EventKind]?: (event: JournalEvent<Kind>, view: Omit<View, 'state'>) => JournalEvent<Kind> | false
}

type Rule<Needs> = <Event extends Needs>(event: Event, view: Omit<View, 'state'>) => Event | false

/** For a line without figures, which Known records may be in. */
export const whenSeen: Rule<object> = (event) => event

/** For a line with figures about the records in these fields. */
export const whenOpen =
  <const Field extends string>(...fields: Field[]): Rule<Record<Field, Id | null>> =>
  (event, view) =>
    fields.every((field) => event[field] === null || view.isOpen(event[field])) && event

/** For a line about a fight as a whole. */
export const whenAnySeen: Rule<{ partyIds: Id[] }> = (event, view) => {
  const partyIds = event.partyIds.filter(view.isSeen)
  return partyIds.length > 0 && { ...event, partyIds }
}

/** One rule for several kinds of event. */
export const forEach = <const Kind extends EventKind, Each>(
  kinds: readonly Kind[],
  rule: Each,
): Record<Kind, Each> => Object.fromEntries(kinds.map((kind) => [kind, rule])) as Record<Kind, Each>
