import type { Id } from '../../core/fields'
import type { Ship, Station } from '../schema'
import { AURAS, FEARS } from '../kinds'
import { aboard, commandOrder, willBonusOf } from '../morale/aboard'
import { headcount } from '../morale/hands'
import { HULL_LINES, hullAtLine, surrenderDc } from '../morale/hull'
import { AURA_BONUS, commandModifier } from '../morale/save'
import { battleOf, type Situation, situationOf } from '../morale/situation'
import { countText, listText, numberText } from '../../core/text/format'
import {
  AURA_LABELS,
  FEAR_EFFECTS,
  FEAR_LABELS,
  handName,
  modifierText,
  moraleNotes,
  saveArithmetic,
  SHIP_STATUS_LABELS,
  triggerTable,
} from './morale'
import type { View } from '../../players/view'
import {
  type Passage,
  type Track,
  centered,
  dotted,
  type Figure,
  type List,
  right,
  rowsOf,
} from '../../core/text/sheet'
import { boxesFor } from '../../core/text/boxes'

function saveFigure({ words }: View, situation: Situation): Figure {
  const modifier = commandModifier(situation)
  if (!modifier) return { label: 'Save', value: 'None', note: 'Nobody is able to command' }
  return {
    label: 'Save',
    value: `d20${modifierText(modifier.value)}`,
    note: `${handName(words, situation.commander?.personId ?? '')}: ${saveArithmetic(modifier.terms)}`,
  }
}

function hullTrack(ship: Ship): Track {
  const lines = HULL_LINES.map((percent) => ({ percent, hull: hullAtLine(ship, percent) }))
  return {
    label: 'Hull',
    left: ship.hull,
    max: ship.maxHull,
    value: `${numberText(ship.hull)} / ${numberText(ship.maxHull)}`,
    note: '−1 on saves for each full tenth lost',
    ...boxesFor(
      ship.maxHull,
      ship.hull,
      lines.map(({ hull }) => hull),
    ),
    thresholds: lines.map(({ percent, hull }) => ({
      at: `At ${numberText(hull)}`,
      effect: `the ${percent}% save`,
    })),
  }
}

export const stationName = ({ text }: View, { name }: Station): string => text(name, 'A station')

function postLists(view: View, ship: Ship): List[] {
  const { state, words } = view
  const people = new Map(aboard(state, ship).map((person) => [person.id, person]))
  const names = (ids: Id[]): string =>
    listText(
      ids.filter((id) => people.has(id)).map((id) => handName(words, id)),
      4,
    )
  const command = commandOrder(ship)
    .flatMap((id) => people.get(id) ?? [])
    .map((person) => [view.title(person.id), modifierText(willBonusOf(person))])
  const auras = AURAS.map((aura) => [
    `${AURA_LABELS[aura]} ${modifierText(AURA_BONUS[aura])}`,
    names(ship.auras[aura]) || 'Nobody',
  ])
  const stations = ship.stations.map((station) => [
    stationName(view, station),
    names(station.personIds) || 'Spare hands',
  ])
  return [
    { title: 'Chain of command', columns: [{ label: 'In order' }, right('Will', 10)], rows: rowsOf(command) },
    { title: 'Auras', columns: [{ label: 'Aura' }, { label: 'Bearer' }], rows: rowsOf(auras) },
    {
      title: 'Stations',
      columns: [{ label: 'Station', width: 21 }, { label: 'Hands' }],
      rows: rowsOf(stations),
    },
  ]
}

export interface ShipCard {
  subtitle: string
  figures: Figure[]
  hull: Track
  posts: List[]
  triggers: List
  notes: Passage[]
}

export function shipCard(view: View, ship: Ship): ShipCard {
  const { state, words } = view
  const combatant = battleOf(state)?.combatants.find((each) => each.shipId === ship.id)
  const situation = situationOf(state, ship, combatant)
  const { rules, status, hands } = situation
  const triggers = triggerTable(rules).map(({ row, name, dc, result }) => [
    String(row),
    name,
    String(dc),
    result,
  ])
  const notes = [
    ...moraleNotes(rules).map(({ title, text }) => ({ lead: title, text })),
    ...FEARS.map((fear) => ({ lead: FEAR_LABELS[fear], text: FEAR_EFFECTS[fear] })),
  ]
  return {
    subtitle: dotted(
      ship.crewId && words.name(ship.crewId),
      `${countText(headcount(hands), 'head')} aboard`,
      status !== 'fighting' && SHIP_STATUS_LABELS[status],
    ),
    figures: [
      saveFigure(view, situation),
      { label: 'Surrender check', value: `DC ${surrenderDc(rules, ship)}`, note: 'At the present hull' },
    ],
    hull: hullTrack(ship),
    posts: postLists(view, ship),
    triggers: {
      title: 'Triggers',
      columns: [centered('d12', 8), { label: 'Trigger', width: 37 }, centered('DC', 9), { label: 'Result' }],
      rows: rowsOf(triggers),
    },
    notes,
  }
}
