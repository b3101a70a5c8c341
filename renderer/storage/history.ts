import { LIMITS } from '@shared/limits'
import type { Campaign } from '@shared/model/campaign'
import type { Id } from '@shared/model/fields'
import type { JournalEvent } from '@shared/model/journal'
import { type Change, invert, mergeChanges } from '@shared/model/state'
import { db, type Header, recordKey, writing } from './database'

/** A write that has committed. */
export interface Saved {
  header: Header
  changes: Change[]
  event: JournalEvent | null
}

type Plan = Omit<Saved, 'header'> & { history: Header['history'] }

/** Records, undo history and header go in one transaction, or not at all. */
function write(known: Header, plan: () => Promise<Plan>): Promise<Saved> {
  return writing(async () => {
    const stored = await db.headers.get(known.id)
    if (!stored) throw new Error('Storage has been cleared. Start Crewbook again to restore a backup.')
    if (stored.revision !== known.revision) throw new Error('This campaign was changed in another window.')

    const { changes, event, history } = await plan()
    const key = (change: Change): string => recordKey(known.id, change.collection, change.id)
    const kept = changes.filter((change) => change.after)
    const campaign = kept.find((change) => change.collection === 'campaign')?.after as Campaign | undefined
    const header = { ...stored, name: campaign?.name ?? stored.name, revision: stored.revision + 1, history }
    await Promise.all([
      db.records.bulkPut(
        kept.map((change) => JSON.stringify(change.after)),
        kept.map(key),
      ),
      db.records.bulkDelete(changes.filter((change) => !change.after).map(key)),
      db.headers.put(header),
    ])
    return { header, changes, event }
  })
}

const stepKeys = (id: Id, after: number, upTo: number): [Id, number][] =>
  Array.from({ length: upTo - after }, (_, index) => [id, after + 1 + index])

/** Saves a command's changes as a new undo step, or as part of the last one if it is of the same group. */
export function saveStep(
  header: Header,
  changes: Change[],
  event: JournalEvent | null,
  group: Id | null,
): Promise<Saved> {
  const { id, history } = header
  return write(header, async () => {
    const last = group === null ? undefined : await db.steps.get([id, history.done])
    const joined = last?.group === group ? last : undefined
    const done = joined ? history.done : history.done + 1
    const oldest = Math.max(history.oldest, done - LIMITS.undoSteps)
    const step = joined
      ? { ...joined, changes: JSON.stringify(mergeChanges(JSON.parse(joined.changes), changes)) }
      : { event, group, changes: JSON.stringify(changes) }
    const dropped = [...stepKeys(id, history.oldest, oldest), ...stepKeys(id, done, history.newest)]
    await Promise.all([db.steps.put(step, [id, done]), db.steps.bulkDelete(dropped)])
    return { changes, event, history: { oldest, done, newest: done } }
  })
}

export type Direction = 'undo' | 'redo'

/** Puts back the recorded values. Nothing is run again, so a redo never rerolls. */
export function travel(header: Header, direction: Direction): Promise<Saved> {
  const { id, history } = header
  const back = direction === 'undo'
  return write(header, async () => {
    const step = await db.steps.get([id, back ? history.done : history.done + 1])
    if (!step) throw new Error('That step is missing from the undo history.')
    const changes: Change[] = JSON.parse(step.changes)
    return {
      changes: back ? invert(changes) : changes,
      event: step.event,
      history: { ...history, done: history.done + (back ? -1 : 1) },
    }
  })
}
