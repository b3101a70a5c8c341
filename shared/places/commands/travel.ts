import type { State } from '../../campaign/state'
import { wordsFor } from '../../campaign/words'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { pay } from '../../money/commands/pay'
import { addDays, isBefore } from '../../time/dates'
import { passUntil, type Stop } from '../../time/passing'
import type { GameDate } from '../../time/schema'
import { reachStops } from '../arrivals'
import { travelDays } from '../schema'
import { shortestWay, type Way } from '../ways'
import { leaderOf, placeIdOf } from '../whereabouts'

const mustTravel = (tx: Transaction, id: Id): unknown => tx.find('crews', id) ?? tx.get('ships', id)

/** Takes no time, and ends any journey. With null, a sub-crew goes along with its parent, and a ship with its crew. */
export const setLocation: Command<{ travelerId: Id; placeId: Id | null }> = {
  run(tx, { travelerId, placeId }) {
    mustTravel(tx, travelerId)
    if (placeId) tx.put('whereabouts', { id: travelerId, placeId: tx.get('places', placeId).id, stops: [] })
    else tx.remove('whereabouts', travelerId)
    tx.log({ kind: 'travelerPlaced', travelerId, placeId })
  },
}

export interface Journey {
  /** Crews and ships that are in one place. */
  travelerIds: readonly Id[]
  toId: Id
  secretRoutes?: boolean
  /** Goes straight there in so many days, whatever the routes. */
  days?: number | null
  /** In place of the routes' fares. */
  fareCents?: number
  payerId?: Id | null
  overdraw?: boolean
  /** False leaves today as it is: they arrive when time passes. */
  passTime?: boolean
}

function wayOf(tx: Transaction, fromId: Id, { toId, days = null, secretRoutes }: Journey): Way {
  const [from, to] = [tx.get('places', fromId), tx.get('places', toId)]
  if (from === to) refuse(`They are at ${to.name} already.`)
  if (days === null)
    return (
      shortestWay(tx.state, fromId, toId, secretRoutes) ??
      refuse(`No route leads from ${from.name} to ${to.name}. Add one, or type the number of days.`)
    )
  const issue = travelDays.safeParse(days).error?.issues[0]
  return issue ? refuse(issue.message) : { days, fareCents: 0, stops: [{ placeId: toId, days }] }
}

function payFare(tx: Transaction, { travelerIds, payerId, toId, overdraw }: Journey, cents: number): void {
  if (cents < 0) refuse('A fare cannot be less than nothing.')
  if (cents === 0) return
  const crewId = payerId ?? refuse('Choose who pays the fare.')
  // A fare that is paid for another is as secret as their journey.
  const travelerId = travelerIds.includes(crewId) ? undefined : travelerIds[0]
  // A journey begins today, so its fare is no correction to a reopened month.
  const origin = { kind: 'fare', partyId: toId, ...(travelerId && { subjectId: travelerId }) } as const
  pay(tx, crewId, { cents, category: 'Travel', origin, overdraw, month: tx.today.month })
  tx.log({ kind: 'farePaid', crewId, placeId: toId, cents, ...(travelerId && { travelerId }) })
}

/** The day to which a journey passes time. Time that was already waiting to pass further is not cut short. */
export function passingEnd({ campaign: { calendar, today, passing } }: State, days: number): GameDate {
  const arrival = addDays(calendar, today, days)
  return passing && isBefore(arrival, passing.until) ? passing.until : arrival
}

/** Tells why time stopped before the arrival, if it did. */
export const travel: Command<Journey, Stop | null> = {
  run(tx, journey) {
    const { travelerIds, toId, passTime = true } = journey
    const { name } = wordsFor(tx.state)
    const starts = travelerIds.map((id) => {
      mustTravel(tx, id)
      return placeIdOf(tx.state, id) ?? refuse(`${name(id)} is not at any place to set out from.`)
    })
    const placeId = starts[0] ?? refuse('Choose who travels.')
    if (starts.some((id) => id !== placeId)) refuse('Those who travel together must start in one place.')

    const way = wayOf(tx, placeId, journey)
    const { calendar, today } = tx.state.campaign
    const stops = way.stops.map((stop) => ({
      placeId: stop.placeId,
      date: addDays(calendar, today, stop.days),
    }))
    for (const id of new Set(travelerIds)) {
      // One who travels with its own parent or crew goes along with them from now on.
      if (travelerIds.includes(leaderOf(tx.state, id) ?? '')) tx.remove('whereabouts', id)
      else {
        tx.put('whereabouts', { id, placeId, stops })
        tx.log({ kind: 'journeyBegan', travelerId: id, placeId: toId, days: way.days })
      }
    }
    payFare(tx, journey, journey.fareCents ?? way.fareCents)
    reachStops(tx)
    if (!passTime || way.days === 0) return null

    return passUntil(tx, passingEnd(tx.state, way.days))
  },
}
