// A journal line keeps how its records were shown when it was written, so that a reveal does not tell their past.
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { stringsIn } from '../core/lists'
import type { JournalEvent, LineSecrecy } from '../journal/schema'
import type { Visibility } from './kinds'
import type { View } from './view'
import { livingRecord, visibilityOf } from './visibility'

export const secrecyWith = (secretIds: Id[], knownIds: Id[]): LineSecrecy => ({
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
  const that = (visibility: Visibility): Id[] => ids.filter((id) => visibilityOf(state, id) === visibility)
  return secrecyWith(that('secret'), that('known'))
}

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
