import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byName, groupBy } from '../../core/lists'
import { moneyText } from '../../core/text/format'
import { dotted } from '../../core/text/sheet'
import { rosterOf } from '../../crews/roster'
import { linkText } from '../../notes/markdown/links'
import type { Target, Targets } from '../../notes/targets'
import { travelTimeText } from '../../places/text'
import { otherEnd, routesAt } from '../../places/ways'
import { whereaboutsOf } from '../../places/whereabouts'
import { dateText, monthText, repeatText } from '../../time/text'
import type { Properties } from './properties'

const LEFT_OUT = ['id', 'name', 'notes', 'color', 'emblem', 'fundIds']
const FIGURES = ['filled', 'segments', 'strength', 'xp', 'st', 'dx', 'iq', 'ht']

/** "clientPersonId" gives "client-person". */
const keyOf = (field: string): string =>
  field.replace(/Id(s?)$|Cents$/, '$1').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)

/** What records hold in fields of several parts, or in other records. */
function worldProperties(state: State, id: Id, linkTo: (id: Id) => string | undefined): Properties {
  const { calendar, currency } = state.campaign
  const [event, outcome] = [state.calendarEvents.get(id), state.goals.get(id)?.outcome]
  const dates = { date: event?.date, until: event?.repeat?.until, deadline: state.jobs.get(id)?.deadline }
  return {
    ...Object.fromEntries(
      Object.entries(dates).map(([key, date]) => [key, date && dateText(calendar, date)]),
    ),
    repeats: event?.repeat && repeatText(event.repeat),
    'came-to-pass': outcome && monthText(calendar, outcome.month),
    outcome: outcome?.note,
    ...state.npcs.get(id)?.scores,
    location: linkTo(whereaboutsOf(state, id)?.placeId ?? ''),
    routes:
      state.places.has(id) &&
      routesAt(state, id).map((route) =>
        dotted(
          linkTo(otherEnd(route, id)),
          travelTimeText(route.days),
          route.fareCents > 0 && moneyText(route.fareCents, currency),
          route.hidden && 'secret',
        ),
      ),
  }
}

/** A record's words, amounts and links, for its front matter. The campaign file holds its other figures. */
export function recordProperties(state: State, targets: Targets, { id, kind }: Target): Properties {
  const linksTo = (ids: readonly Id[]): string[] =>
    byName(ids.flatMap((each) => targets.byId(each) ?? [])).map(linkText)

  function valueOf(field: string, value: unknown): unknown {
    if (field.endsWith('Ids')) return linksTo(value as Id[])
    if (typeof value === 'string') return field.endsWith('Id') ? linksTo([value])[0] : value
    if (typeof value !== 'number' || value === 0) return undefined
    if (field.endsWith('Cents')) return moneyText(value, state.campaign.currency)
    return FIGURES.includes(field) ? value : undefined
  }

  const fields = Object.entries((kind !== 'pages' && state[kind].get(id)) || {})
  const crew = state.crews.get(id)
  const ties = groupBy(state.factions.get(id)?.ties ?? [], ({ stance }) => stance)
  const knownBy = groupBy(
    crew ? [...state.contacts.values()].filter(({ crewId }) => crewId === id) : [],
    ({ relation }) => relation,
  )
  const entries: [string, unknown][] = [
    ...fields.flatMap(([field, value]): [string, unknown][] =>
      LEFT_OUT.includes(field) ? [] : [[keyOf(field), valueOf(field, value)]],
    ),
    ...Object.entries(worldProperties(state, id, (each) => linksTo([each])[0])),
    ['members', crew && linksTo(rosterOf(state, crew).map((person) => person.id))],
    ...[...ties].map(([stance, each]): [string, unknown] => [
      stance,
      linksTo(each.map(({ factionId }) => factionId)),
    ]),
    ...[...knownBy].map(([relation, each]): [string, unknown] => [
      relation,
      linksTo(each.flatMap(({ who }) => Object.values(who))),
    ]),
  ]
  return Object.fromEntries(entries.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value)))
}
