import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byName, groupBy } from '../../core/lists'
import { moneyText } from '../../core/text/format'
import { rosterOf } from '../../crews/roster'
import { linkText } from '../../notes/markdown/links'
import type { Target, Targets } from '../../notes/targets'
import type { Properties } from './properties'

const LEFT_OUT = ['id', 'name', 'notes', 'color', 'emblem', 'fundIds']
const FIGURES = ['filled', 'segments', 'strength', 'xp']

/** "clientPersonId" gives "client-person". */
const keyOf = (field: string): string =>
  field.replace(/Id(s?)$|Cents$/, '$1').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)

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
