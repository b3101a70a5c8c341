import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import type { Owed, Prompts } from '../schema'

type Queue = Prompts['queue']

const isOffer = ({ owed }: Queue[number]): boolean => owed.kind === 'victims'

export const queueOf = (tx: Transaction, crewId: Id): Queue => tx.find('prompts', crewId)?.queue ?? []

export function setQueue(tx: Transaction, crewId: Id, queue: Queue): void {
  if (queue.length > 0) tx.put('prompts', { id: crewId, queue })
  else tx.remove('prompts', crewId)
}

/** What a command leaves owing joins its undo step. */
function grouped(tx: Transaction, items: readonly Owed[]): Queue {
  const group = (tx.group ??= tx.newId())
  return items.map((owed) => ({ group, owed }))
}

/** For what follows at once from the step at hand. */
export function oweNext(tx: Transaction, crewId: Id, ...items: Owed[]): void {
  if (items.length > 0) setQueue(tx, crewId, [...grouped(tx, items), ...queueOf(tx, crewId)])
}

export function oweLast(tx: Transaction, crewId: Id, ...items: Owed[]): void {
  if (items.length > 0) setQueue(tx, crewId, [...queueOf(tx, crewId), ...grouped(tx, items)])
}

export function dropFirst(tx: Transaction, crewId: Id): void {
  setQueue(tx, crewId, queueOf(tx, crewId).slice(1))
}

/** An offer can stand unanswered, so it waits behind whatever must happen. */
export function deferOffers(tx: Transaction, crewId: Id): void {
  const queue = queueOf(tx, crewId)
  const sorted = queue.toSorted((a, b) => Number(isOffer(a)) - Number(isOffer(b)))
  if (sorted.some((each, index) => each !== queue[index])) setQueue(tx, crewId, sorted)
}

/** Putting victims out of action is only an offer, which lapses when play moves on. True if one stood. */
export function withdrawOffers(tx: Transaction, crewId: Id): boolean {
  const queue = queueOf(tx, crewId)
  const kept = queue.filter((each) => !isOffer(each))
  if (kept.length === queue.length) return false
  setQueue(tx, crewId, kept)
  return true
}
