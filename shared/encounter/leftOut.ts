import type { Heads } from '../crews/heads'
import type { Party } from '../crews/party'
import type { Person } from '../crews/personSchema'

// A roll splits those who take part, or suffer, into new rows. Those left out keep theirs, so a repeat names them.

export function leftOutOf({ eligible, participants }: Party): Heads[] {
  const taking = new Map(participants.map(({ id, count }) => [id, count]))
  return eligible
    .map(({ id, count }) => ({ personId: id, heads: count - (taking.get(id) ?? 0) }))
    .filter(({ heads }) => heads > 0)
}

/** Undefined, which means everyone, when nobody was left out. */
export function allBut(roster: readonly Person[], leftOut: readonly Heads[]): Heads[] | undefined {
  if (leftOut.length === 0) return undefined
  const absent = new Map(leftOut.map(({ personId, heads }) => [personId, heads]))
  return roster.map(({ id, count }) => ({ personId: id, heads: Math.max(0, count - (absent.get(id) ?? 0)) }))
}
