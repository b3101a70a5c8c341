import { LIMITS } from '@shared/core/limits'
import type { Campaign } from '@shared/campaign/schema'
import type { Id } from '@shared/core/fields'
import type { JournalEvent } from '@shared/journal/schema'
import { type Change, invert, mergeChanges } from '@shared/campaign/state'
import { db, type Header, recordKey, type Step, writing } from './database'
import { packChanges, unpackChanges } from './packedChanges'
import { bytesOf, withinLimit } from './size'

/** A write that has committed. */
export interface Saved {
  header: Header
  changes: Change[]
  event: JournalEvent | null
}

interface Plan extends Omit<Saved, 'header'> {
  history: Header['history']
  /** The undo step to store at `history.done`. */
  step?: Step
}

type Unpacked = Omit<Step, 'changes'> & { changes: Change[] }

/** Records, undo history and header go in one transaction, or not at all. `plan` gets the step at `place`. */
function write(known: Header, place: number | null, plan: (step?: Unpacked) => Plan): Promise<Saved> {
  const { id } = known
  return writing(async () => {
    const [stored, found] = await Promise.all([
      db.headers.get(id),
      place === null ? undefined : db.steps.get([id, place]),
    ])
    if (!stored) throw new Error('Storage has been cleared. Start Crewbook again to restore a backup.')
    if (stored.revision !== known.revision) throw new Error('This campaign was changed in another window.')

    const key = (change: Pick<Change, 'collection' | 'id'>): string =>
      recordKey(id, change.collection, change.id)
    const side = place === known.history.done ? 'after' : 'before'
    const unpacked = found && {
      ...found,
      changes: await unpackChanges(found.changes, side, (records) => db.records.bulkGet(records.map(key))),
    }
    const { changes, event, history, step } = plan(unpacked)
    const kept = changes.filter((change) => change.after)
    const campaign = kept.find((change) => change.collection === 'campaign')?.after as Campaign | undefined
    const written = kept.map((change) => JSON.stringify(change.after))
    const replaced = changes.flatMap(({ before }) => (before ? JSON.stringify(before) : []))
    const { origin } = stored
    const revision = stored.revision + 1
    const header = {
      ...stored,
      name: campaign?.name ?? stored.name,
      revision,
      origin: origin && {
        ...origin,
        changedAt: Date.now(),
        seen: { ...origin.seen, [origin.copy]: revision },
      },
      bytes: withinLimit(stored.bytes + bytesOf(written) - bytesOf(replaced)),
      history,
    }
    const { oldest, newest } = known.history
    await Promise.all([
      db.records.bulkPut(written, kept.map(key)),
      db.records.bulkDelete(changes.filter((change) => !change.after).map(key)),
      step && db.steps.put(step, [id, history.done]),
      db.steps.bulkDelete([...stepKeys(id, oldest, history.oldest), ...stepKeys(id, history.newest, newest)]),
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
  const { history } = header
  return write(header, group === null ? null : history.done, (last) => {
    const joined = last?.group === group ? last : undefined
    const done = joined ? history.done : history.done + 1
    const oldest = Math.max(history.oldest, done - LIMITS.undoSteps)
    const step = joined
      ? { ...joined, changes: packChanges(mergeChanges(joined.changes, changes)) }
      : { event, group, changes: packChanges(changes) }
    return { changes, event, step, history: { oldest, done, newest: done } }
  })
}

export type Direction = 'undo' | 'redo'

/** Puts back the recorded values. Nothing is run again, so a redo never rerolls. */
export function travel(header: Header, direction: Direction): Promise<Saved> {
  const { history } = header
  const back = direction === 'undo'
  return write(header, back ? history.done : history.done + 1, (step) => {
    if (!step) throw new Error('That step is missing from the undo history.')
    const { changes } = step
    return {
      changes: back ? invert(changes) : changes,
      event: step.event,
      history: { ...history, done: history.done + (back ? -1 : 1) },
    }
  })
}
