import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { byCommitment, commitmentsOf } from '../commitments'
import { lineage } from '../family'
import type { Person } from '../personSchema'
import { hasMembers, headsOf } from '../roster'
import type { Crew } from '../schema'
import { seatBeside } from './rows'

const lists = (crew: Crew, personId: Id): boolean => crew.members.some((each) => each.personId === personId)

/** New heads serve in `home` alone. They hold no license or post, and have no past in any other crew. */
function addHeads(tx: Transaction, rows: readonly Person[], home: readonly Crew[], heads: number): void {
  const homeIds = new Set(home.map((crew) => crew.id))
  const others = tx.all('crews').filter((crew) => !homeIds.has(crew.id))
  const commitments = commitmentsOf(
    tx,
    rows.map((row) => row.id),
  )
  const free = rows.find(
    ({ id }) =>
      (commitments.get(id) ?? []).every((each) => homeIds.has(each.subjectId)) &&
      !others.some((crew) => lists(crew, id)),
  )
  if (free) return void tx.patch('people', free.id, { count: free.count + heads })

  const last = rows.at(-1) as Person
  const { id } = tx.put('people', {
    ...last,
    id: tx.newId(),
    count: heads,
    splitFrom: last.splitFrom ?? last.id,
  })
  seatBeside(tx, home, last.id, id, 'after')
}

function removeHeads(tx: Transaction, rows: readonly Person[], heads: number, firstIds: readonly Id[]): void {
  const commitments = commitmentsOf(
    tx,
    rows.map(({ id }) => id),
  )
  const isFirst = ({ id }: Person): number => Number(firstIds.includes(id))
  let left = heads
  for (const row of byCommitment(commitments, rows).sort((a, b) => isFirst(b) - isFirst(a))) {
    const taken = Math.min(left, row.count)
    left -= taken
    if (taken === row.count) tx.softDelete('people', row.id)
    else tx.patch('people', row.id, { count: row.count - taken })
  }
}

export interface Headcount {
  /** The crew on whose roster it was typed. Without it, every crew in which the whole row serves. */
  crewId?: Id
  personIds: readonly Id[]
  count: number
  /** The rows that a lower count comes out of first, before the least committed. */
  fromIds?: readonly Id[]
}

/** Corrects how many a row stands for. Nobody joins or leaves, so nobody stays liable for a debt. */
export const setHeadcount: Command<Headcount> = {
  run(tx, { crewId, personIds, count, fromIds = [] }) {
    if (!Number.isInteger(count) || count < 1 || count > LIMITS.headsInRow)
      refuse(`Count must be a whole number from 1 to ${numberText(LIMITS.headsInRow)}.`)
    const rows = personIds.map((id) => tx.get('people', id))
    const personId = personIds[0] ?? refuse('Pick a row.')
    const servesIn = (crew: Crew): boolean => hasMembers(crew, personIds)
    const crew = crewId === undefined ? undefined : tx.get('crews', crewId)
    if (crew && !servesIn(crew)) refuse(`They do not serve in ${crew.name}.`)

    const from = headsOf(rows)
    const home = crew ? lineage(tx.state, crew) : tx.all('crews').filter(servesIn)
    tx.log({ kind: 'memberChanged', personId, field: 'count', from, to: count })
    if (count > from) addHeads(tx, rows, home, count - from)
    if (count < from) removeHeads(tx, rows, from - count, fromIds)
  },
}
