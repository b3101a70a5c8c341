import type { Id } from '../core/fields'
import { compareText, groupBy } from '../core/lists'
import {
  type Badge,
  badgeOf,
  type Identity,
  identityOf,
  type Mention,
  mentionOf,
  seenByName,
} from '../players/identity'
import { forEach, type LineRules, type NameRule, whenOpen } from '../players/rules'
import type { View } from '../players/view'
import type { Mark } from '../time/due'
import type { Place } from './schema'
import { arrivalText, travelTimeText } from './text'
import { whereaboutsOf } from './whereabouts'

export const placeRule: NameRule<Place> = {
  visibility: ({ visibility }) => visibility,
  standIn: 'somewhere',
  naming: () => 'proper',
  address: ({ id }) => `/places/${id}`,
}

export interface ListedPlace extends Identity {
  badge: Badge
  /** The rest is empty while the place is only Known, apart from Open crews and ships. */
  kind: string
  parent: Mention | null
  holder: Mention | null
  routes: { to: Mention; length: string; fare: string }[]
  /** `arriving` is the date on which one that is on its way gets here. */
  travelers: { name: string; arriving: string }[]
}

function routesByPlace(view: View): Map<Id, { to: Mention; days: number; fareCents: number }[]> {
  const ends = [...view.state.routes.values()]
    .filter(({ hidden }) => view.seesAll || !hidden)
    .flatMap((route) => [route, { ...route, fromId: route.toId, toId: route.fromId }])
    .flatMap((route) => {
      const to = mentionOf(view, route.toId)
      return to ? { ...route, to } : []
    })
    .sort((a, b) => a.days - b.days || a.fareCents - b.fareCents || compareText(a.to.name, b.to.name))
  return groupBy(ends, ({ fromId }) => fromId)
}

function travelersByPlace(view: View): Map<Id | null, ListedPlace['travelers']> {
  const { state, words } = view
  const active = [...state.crews.values()].filter(({ archived }) => !archived)
  const found = seenByName<{ id: Id }>(view, [...active, ...state.ships.values()]).flatMap(({ id }) => {
    const where = whereaboutsOf(state, id)
    // A ship may be Open while the crew that it goes along with is not.
    if (!where || !view.isOpen(id) || !view.isOpen(where.id)) return []
    const end = where.stops.at(-1)
    return {
      placeId: (end ?? where).placeId,
      name: view.title(id),
      arriving: end ? words.date(end.date) : '',
    }
  })
  return groupBy(found, ({ placeId }) => placeId)
}

export const listPlaces = (outer: View): ListedPlace[] =>
  outer.part('places', { label: 'Places', address: '/places' }, (view) => {
    const [routes, travelers] = [routesByPlace(view), travelersByPlace(view)]
    return seenByName(view, view.state.places.values()).map((place) => {
      const open = view.isOpen(place.id)
      return {
        ...identityOf(view, place),
        badge: badgeOf(view, place),
        kind: open ? view.text(place.kind) : '',
        parent: open ? mentionOf(view, place.parentId) : null,
        holder: open ? mentionOf(view, place.holderId) : null,
        routes: ((open && routes.get(place.id)) || []).map(({ to, days, fareCents }) => ({
          to,
          length: travelTimeText(days),
          fare: fareCents > 0 ? view.words.money(fareCents) : '',
        })),
        travelers: (travelers.get(place.id) ?? []).map(({ name, arriving }) => ({ name, arriving })),
      }
    })
  })

export const arrivalMarks = (view: View): Mark[] =>
  [...view.state.whereabouts.values()].flatMap(({ id, stops }) => {
    const end = stops.at(-1)
    if (!end || !view.isOpen(id) || !view.isSeen(end.placeId)) return []
    return {
      date: end.date,
      kind: 'arrival',
      title: arrivalText(view.title(id), view.words.name(end.placeId)),
    }
  })

export const placeLines: LineRules = {
  ...forEach(['journeyBegan', 'journeyEnded'], whenOpen('travelerId')),
  farePaid: (event, view) => [event.crewId, event.travelerId ?? event.crewId].every(view.isOpen) && event,
  // "Held by nobody" could tell that a secret holder has gone.
  placeChangedHands: (event, view) => event.holderId !== null && view.isOpen(event.placeId) && event,
}
