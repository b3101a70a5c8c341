import type { Id } from '@shared/core/fields'
import type { Ship } from '@shared/ships/schema'
import { AURAS, FEARS } from '@shared/ships/kinds'
import { aboard, commandOrder, willBonusOf } from '@shared/ships/morale/aboard'
import { headcount } from '@shared/ships/morale/hands'
import { HULL_LINES, hullAtLine, surrenderDc } from '@shared/ships/morale/hull'
import { AURA_BONUS, commandModifier } from '@shared/ships/morale/save'
import { battleOf, type Situation, situationOf } from '@shared/ships/morale/situation'
import { countText, listText, numberText } from '@shared/core/text/format'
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
} from '@shared/ships/text/morale'
import type { Edition } from '../edition'
import {
  type Block,
  centered,
  dotted,
  type Figure,
  gmNotes,
  type List,
  type Part,
  right,
  rowsOf,
  type Sheet,
  sideBySide,
  wide,
} from '../sheet'
import { boxesFor } from './boxes'

function saveFigure({ words }: Edition, situation: Situation): Figure {
  const modifier = commandModifier(situation)
  if (!modifier) return { label: 'Save', value: 'None', note: 'Nobody is able to command' }
  return {
    label: 'Save',
    value: `d20${modifierText(modifier.value)}`,
    note: `${handName(words, situation.commander?.personId ?? '')}: ${saveArithmetic(modifier.terms)}`,
  }
}

function hullTrack(ship: Ship): Block {
  const lines = HULL_LINES.map((percent) => ({ percent, hull: hullAtLine(ship, percent) }))
  const track = {
    label: 'Hull',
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
  return { kind: 'tracks', tracks: [track] }
}

function postLists({ state, words }: Edition, ship: Ship): List[][] {
  const people = new Map(aboard(state, ship).map((person) => [person.id, person]))
  const names = (ids: Id[]): string =>
    listText(
      ids.filter((id) => people.has(id)).map((id) => handName(words, id)),
      4,
    )
  const command = commandOrder(ship)
    .flatMap((id) => people.get(id) ?? [])
    .map((person) => [person.name, modifierText(willBonusOf(person))])
  const auras = AURAS.map((aura) => [
    `${AURA_LABELS[aura]} ${modifierText(AURA_BONUS[aura])}`,
    names(ship.auras[aura]) || 'Nobody',
  ])
  const stations = ship.stations.map(({ name, personIds }) => [name, names(personIds) || 'Spare hands'])
  return [
    [
      {
        title: 'Chain of command',
        columns: [{ label: 'In order' }, right('Will', 10)],
        rows: rowsOf(command),
      },
    ],
    [{ title: 'Auras', columns: [{ label: 'Aura' }, { label: 'Bearer' }], rows: rowsOf(auras) }],
    [
      {
        title: 'Stations',
        columns: [{ label: 'Station', width: 21 }, { label: 'Hands' }],
        rows: rowsOf(stations),
      },
    ],
  ]
}

function cardOf(edition: Edition, ship: Ship): Sheet {
  const { state, words } = edition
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
    eyebrow: edition.imprint,
    title: ship.name,
    subtitle: dotted(
      'Morale card',
      ship.crewId && words.name(ship.crewId),
      `${countText(headcount(hands), 'head')} aboard`,
      status !== 'fighting' && SHIP_STATUS_LABELS[status],
    ),
    corner: [
      saveFigure(edition, situation),
      { label: 'Surrender check', value: `DC ${surrenderDc(rules, ship)}`, note: 'At the present hull' },
    ],
    blocks: [
      hullTrack(ship),
      sideBySide(...postLists(edition, ship)),
      wide({
        title: 'Triggers',
        columns: [
          centered('d12', 8),
          { label: 'Trigger', width: 37 },
          centered('DC', 9),
          { label: 'Result' },
        ],
        rows: rowsOf(triggers),
      }),
      { kind: 'passages', title: 'Saves and fear', passages: notes },
      ...gmNotes([ship]),
    ],
  }
}

export const shipPart = (edition: Edition, ship: Ship): Part => ({
  name: ship.name,
  make: () => cardOf(edition, ship),
})
