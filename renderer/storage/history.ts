import { LIMITS } from '@shared/core/limits'
import type { Campaign } from '@shared/campaign/schema'
import type { Id } from '@shared/core/fields'
import { keyText } from '@shared/core/transaction'
import type { JournalEvent } from '@shared/journal/schema'
import { type Change, invert, mergeChanges } from '@shared/campaign/state'
import { isAsideTo } from '@shared/core/asides'
import { db, type Header, type Step, writing } from './database'
import { jsonOf, packChanges, type Side, unpackChanges } from './packedChanges'
import { type Key, type KnownShelves, readStored, writeStored } from './shelves'
import { bytesOf, withinLimit } from './size'

/** A write that has committed. */
export interface Saved {
  header: Header
  changes: Change[]
  event: JournalEvent | null
}

interface Plan extends Omit<Saved, 'header'> {
  history: Header['history']
  /** The undo step to store at `history.done`. It is packed last, while IndexedDB writes the records. */
  step?: Unpacked
  known?: KnownShelves
}

type Unpacked = Omit<Step, 'changes'> & { changes: Change[] }

/** `steps` lead away from what is stored now, which is the first one's `side`. */
async function unpackSteps(id: Id, steps: readonly Step[], side: Side): Promise<Unpacked[]> {
  const key = (change: Key): string => keyText(change.collection, change.id)
  const passed = new Map<string, Change[Side]>()
  async function load(records: Key[]): Promise<(string | undefined)[]> {
    const keys = records.map(key)
    const stored = await readStored(id, records)
    return keys.map((each, at) => (passed.has(each) ? JSON.stringify(passed.get(each)) : stored[at]))
  }
  const unpacked: Unpacked[] = []
  for (const step of steps) {
    const changes = await unpackChanges(step.changes, side, load)
    for (const change of changes) passed.set(key(change), change[side === 'after' ? 'before' : 'after'])
    unpacked.push({ ...step, changes })
  }
  return unpacked
}

async function storedHeader(held: Header): Promise<Header> {
  const stored = await db.headers.get(held.id)
  if (!stored) throw new Error('Storage has been cleared. Start Crewbook again to restore a backup.')
  if (stored.revision !== held.revision) throw new Error('This campaign was changed in another window.')
  return stored
}

async function writeHeader(stored: Header, { changes, history }: Plan): Promise<Header> {
  const campaign = changes.find((change) => change.collection === 'campaign')?.after as Campaign | undefined
  const bytesAt = (side: Side): number => bytesOf(changes.flatMap((change) => jsonOf(change[side]) ?? []))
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
    bytes: withinLimit(stored.bytes + bytesAt('after') - bytesAt('before')),
    history,
  }
  await db.headers.put(header)
  return header
}

function writeRecords(
  { id, history: { oldest, newest } }: Header,
  { changes, history, step, known }: Plan,
): Promise<unknown> {
  const records = changes.map((change) => ({ ...change, json: jsonOf(change.after) }))
  return Promise.all([
    writeStored(id, records, known),
    step && db.steps.put({ ...step, changes: packChanges(step.changes) }, [id, history.done]),
    db.steps.bulkDelete([...stepKeys(id, oldest, history.oldest), ...stepKeys(id, history.newest, newest)]),
  ])
}

/** Records, undo history and header go in one transaction, or not at all. `plan` may read the history. */
function write(held: Header, plan: () => Promise<Plan>): Promise<Saved> {
  return writing(async () => {
    // Side by side, to spare a round trip. The header is asked for first, so its refusal is the one that is told.
    const [checking, planning] = [storedHeader(held), plan()]
    const [header, { changes, event }] = await Promise.all([
      Promise.all([checking, planning]).then((both) => writeHeader(...both)),
      planning,
      planning.then((planned) => writeRecords(held, planned)),
    ])
    return { header, changes, event }
  })
}

const stepKeys = (id: Id, after: number, upTo: number): [Id, number][] =>
  Array.from({ length: upTo - after }, (_, index) => [id, after + 1 + index])

/** The last step of a group, with the asides to it that have followed, newest first. None if any other step has. */
async function stepsOfGroup({ id, history }: Header, group: Id): Promise<Step[]> {
  const steps: Step[] = []
  for (let place = history.done; place > history.oldest; place--) {
    const step = await db.steps.get([id, place])
    if (step?.group === group) return [...steps, step]
    if (!step || !isAsideTo(group, step.group)) break
    steps.push(step)
  }
  return []
}

/** Saves a command's changes as a new undo step, or as part of the last one if it is of the same group. */
export function saveStep(
  header: Header,
  changes: Change[],
  event: JournalEvent | null,
  group: Id | null,
  known?: KnownShelves,
): Promise<Saved> {
  const { id, history } = header
  return write(header, async () => {
    const joined = group === null ? [] : await unpackSteps(id, await stepsOfGroup(header, group), 'after')
    const done = history.done + 1 - joined.length
    const oldest = Math.max(history.oldest, done - LIMITS.undoSteps)
    const all = joined.reduce((later, earlier) => mergeChanges(earlier.changes, later), changes)
    const step = { event, group, ...joined.at(-1), changes: all }
    return { changes, event, step, known, history: { oldest, done, newest: done } }
  })
}

export type Direction = 'undo' | 'redo'

/** Puts back the recorded values. Nothing is run again, so a redo never rerolls. */
export function travel(header: Header, direction: Direction): Promise<Saved> {
  const { id, history } = header
  const back = direction === 'undo'
  return write(header, async () => {
    const found = await db.steps.get([id, back ? history.done : history.done + 1])
    const [step] = found ? await unpackSteps(id, [found], back ? 'after' : 'before') : []
    if (!step) throw new Error('That step is missing from the undo history.')
    const { changes } = step
    return {
      changes: back ? invert(changes) : changes,
      event: step.event,
      history: { ...history, done: history.done + (back ? -1 : 1) },
    }
  })
}
