import type { Id } from '../../core/fields'
import { groupBy } from '../../core/lists'
import type { Person } from '../../crews/personSchema'
import { type AlikeRows, groupAlike } from '../../crews/roster'
import { type Aura, AURAS } from '../kinds'
import type { Ship, Station } from '../schema'
import { commandOrder } from './aboard'
import { type Hands, headcount } from './hands'
import type { Situation } from './situation'

export interface Posts {
  /** Their place in the order of command, from 0. */
  rank: number | undefined
  stations: Station[]
  auras: Aura[]
}

export type PostedRows = AlikeRows & Posts

/** Roster rows, regrouped where they are alike and hold the same posts. */
export function postedRows(ship: Ship, people: readonly Person[]): PostedRows[] {
  const ranks = new Map(commandOrder(ship).map((id, rank) => [id, rank]))
  const manning = ship.stations.map((station) => new Set(station.personIds))
  const postsOf = ({ id }: Person): Posts => ({
    rank: ranks.get(id),
    stations: ship.stations.filter((_, index) => manning[index]?.has(id)),
    auras: AURAS.filter((aura) => ship.auras[aura].includes(id)),
  })
  const keyOf = (person: Person): unknown => {
    const { rank, stations, auras } = postsOf(person)
    return [rank, stations.map((station) => station.id), auras]
  }
  return groupAlike(people, keyOf).map((rows) => ({ ...rows, ...postsOf(rows.person) }))
}

/** People shown as one line in a battle: alike on the roster, in their posts and in their condition. */
export interface HandsGroup extends Posts {
  key: string
  /** Stands for them all. */
  first: Hands
  parts: Hands[]
  heads: number
  commands: boolean
}

/** The chain of command first, then roster order. */
export function handsGroups({ ship, hands, commander }: Situation): HandsGroup[] {
  const byPerson = groupBy(hands, (each): Id => each.personId)
  const rows = postedRows(ship, [...new Set(hands.map((each) => each.person))])
  const place = ({ rank }: Posts): number => rank ?? rows.length + ship.chain.length
  return rows
    .sort((a, b) => place(a) - place(b))
    .flatMap(({ ids, person, ...posts }) => {
      const keyOf = (each: Hands): string =>
        [
          person.id,
          each === commander,
          each.fear?.kind,
          each.fear?.rounds,
          each.nonLethal,
          each.incapacitated,
        ].join()
      const everyone = ids.flatMap((id) => byPerson.get(id) ?? [])
      return [...groupBy(everyone, keyOf)].map(([key, parts]) => {
        const first = parts[0] as Hands
        return { ...posts, key, first, parts, heads: headcount(parts), commands: first === commander }
      })
    })
}
