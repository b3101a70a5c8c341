// A journal line keeps how its records were shown when it was written, so that a reveal does not tell their past.
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { groupBy, stringsIn } from '../core/lists'
import type { JournalEvent, JournalLine, LineSecrecy } from '../journal/schema'
import type { View } from './view'
import { livingRecord, visibilityOf } from './visibility'

const secrecyWith = (secretIds: Id[], knownIds: Id[]): LineSecrecy => ({
  ...(secretIds.length > 0 && { secretIds }),
  ...(knownIds.length > 0 && { knownIds }),
})

/**
 * A piece of gear, or the like, counts only in a line that names no record with a visibility. A member counts unless the
 * line names a crew of theirs.
 */
export function lineSecrecy(state: State, event: JournalEvent): LineSecrecy {
  const records = [...new Set(stringsIn(event))].flatMap((id) => livingRecord(state, id)?.record ?? [])
  const owners = records.filter(({ visibility }) => visibility)
  const isOutsider = (id: Id): boolean =>
    state.people.has(id) &&
    !owners.some((owner) => state.crews.get(owner.id)?.members.some(({ personId }) => personId === id))
  const ids = records
    .filter(({ id, visibility }) => visibility || owners.length === 0 || isOutsider(id))
    .map(({ id }) => id)
  const that = groupBy(ids, (id) => visibilityOf(state, id))
  return secrecyWith(that.get('secret') ?? [], that.get('known') ?? [])
}

/** A record, and if it is a crew, what it has that has no visibility of its own. */
function withDetails(state: State, id: Id): Id[] {
  const members = new Set(state.crews.get(id)?.members.map(({ personId }) => personId))
  const licenses = [...state.licenses.values()].filter(({ holderId }) => members.has(holderId))
  const owned = (['gear', 'bills', 'debts', 'investments'] as const)
    .flatMap((name): { id: Id; crewId: Id }[] => [...state[name].values()])
    .filter(({ crewId }) => crewId === id)
  return [id, ...members, ...[...licenses, ...owned].map((each) => each.id)]
}

interface Past {
  /** Whether a line shows less of the record than the players see of it now. */
  isHidden(line: LineSecrecy): boolean
  revealed(line: JournalLine): JournalLine
}

export function pastOf(state: State, id: Id): Past {
  const now = new Map(withDetails(state, id).map((each) => [each, visibilityOf(state, each)]))
  const isSeen = (each: Id): boolean => (now.get(each) ?? 'secret') !== 'secret'
  const isOpen = (each: Id): boolean => now.get(each) === 'open'
  return {
    isHidden: ({ secretIds, knownIds }) => Boolean(secretIds?.some(isSeen) || knownIds?.some(isOpen)),
    revealed: ({ secretIds = [], knownIds = [], ...line }) => ({
      ...line,
      ...secrecyWith(
        secretIds.filter((each) => !isSeen(each)),
        [...knownIds, ...secretIds.filter(isSeen)].filter((each) => !isOpen(each)),
      ),
    }),
  }
}

/** Every record that any of the lines hides. */
export const secrecyOfAll = (lines: readonly LineSecrecy[]): LineSecrecy =>
  secrecyWith(
    [...new Set(lines.flatMap(({ secretIds = [] }) => secretIds))],
    [...new Set(lines.flatMap(({ knownIds = [] }) => knownIds))],
  )

type PageView = Omit<View, 'state'>

/** The view of one line: each record shows no more than it does now, nor than it did then. */
export function viewThen(view: PageView, { secretIds = [], knownIds = [] }: LineSecrecy): PageView {
  if (view.seesAll || secretIds.length + knownIds.length === 0) return view
  const isSeen: View['isSeen'] = (id) => view.isSeen(id) && !secretIds.includes(id ?? '')
  return {
    ...view,
    isSeen,
    isOpen: (id) => view.isOpen(id) && isSeen(id) && !knownIds.includes(id ?? ''),
    title: (id) => (isSeen(id) ? view.title(id) : ''),
  }
}
