import type { Side } from '../core/sides'
import { countText, headsText } from '../core/text/format'
import { dotted, type List, right } from '../core/text/sheet'
import { type Badge, badgeOf, type Identity, identityOf, roughState, seenByName } from '../players/identity'
import { stricter } from '../players/kinds'
import {
  forEach,
  type InnerName,
  type LineRules,
  type NameRule,
  whenAnySeen,
  whenOpen,
  whenSeen,
} from '../players/rules'
import type { View } from '../players/view'
import { roughSize } from '../crews/players'
import { headsOf } from '../crews/roster'
import { aboard, QUICK_NAMES } from './morale/aboard'
import { handsGroups } from './morale/groups'
import { whoseTurn } from './morale/sides'
import { battleOf, type Situation, situationsOf } from './morale/situation'
import { stationChecks } from './morale/stations'
import type { Ship, ShipTemplate } from './schema'
import { conditionNotes, downText, dueTexts } from './text/battle'
import { type ShipCard, shipCard, stationName } from './text/card'
import { FEAR_LABELS, modifierText, SHIP_STATUS_LABELS } from './text/morale'

export const shipRule: NameRule<Ship> = {
  visibility: ({ visibility, crewId }, of) => (crewId ? stricter(visibility, of(crewId)) : visibility),
  standIn: 'a ship',
  naming: () => 'proper',
  address: ({ id }) => `/ships/${id}`,
}

export const shipTemplateRule: NameRule<ShipTemplate> = {
  visibility: () => 'secret',
  standIn: 'a kind of ship',
  address: () => '/ships',
}

export const quickNames = (): InnerName[] =>
  Object.entries(QUICK_NAMES).map(([id, name]) => ({ id, name, standIn: name }))

export interface ListedShip extends Identity, Badge {
  size: string
  state: string
  /** Null while the ship is only Known. */
  card: ShipCard | null
}

const listShip = (view: View, ship: Ship): ListedShip => ({
  ...identityOf(view, ship),
  ...badgeOf(view, ship),
  size: `${roughSize(headsOf(aboard(view.state, ship)))} aboard`,
  state:
    ship.hull === 0 ? 'Wrecked' : roughState(ship.hull, ship.maxHull, ['Sound', 'Damaged', 'Badly damaged']),
  card: view.isOpen(ship.id) ? shipCard(view, ship) : null,
})

export const listShips = (view: View): ListedShip[] =>
  seenByName(view, view.state.ships.values())
    .filter(({ id }) => view.wants(id))
    .map(({ id }) =>
      view.part(`ship ${id}`, { label: view.title(id), address: `/ships/${id}` }, (inner) =>
        listShip(inner, inner.state.ships.get(id) as Ship),
      ),
    )

const stationList = (view: View, situation: Situation): List => ({
  title: 'Stations',
  columns: [{ label: 'Station' }, right('Hands', 16), right('Checks', 16)],
  rows: stationChecks(situation).map(({ station, status, present, modifier }) => ({
    cells: [
      stationName(view, station),
      String(present),
      status === 'manned' ? modifierText(modifier) : status,
    ],
  })),
})

/** Only those who are not steady and unhurt. */
const troubleList = (view: View, situation: Situation): List => ({
  title: 'The crew’s nerve',
  columns: [{ label: 'Who' }, { label: 'Condition' }],
  rows: handsGroups(situation).flatMap(({ first, heads }) => {
    const fear = first.fear && `${FEAR_LABELS[first.fear.kind]} for ${countText(first.fear.rounds, 'round')}`
    const condition = dotted(downText(first) ?? fear, conditionNotes(situation, first))
    return condition ? { cells: [headsText(view.title(first.personId), heads), condition] } : []
  }),
})

export interface ListedBattle {
  round: number
  /** `due` and `lists` are empty for a ship that is only Known. */
  ships: { key: string; side: Side; hasTurn: boolean; status: string; due: string[]; lists: List[] }[]
}

export function listBattle(view: View): ListedBattle | null {
  const battle = battleOf(view.state)
  if (!battle) return null
  const seen = situationsOf(view.state, battle).filter(({ ship }) => view.isSeen(ship.id))
  const turn = whoseTurn(seen)
  const ships = seen.map((situation) => {
    const isOpen = view.isOpen(situation.ship.id)
    return {
      key: view.key(situation.ship.id),
      side: situation.combatant.side,
      hasTurn: situation === turn,
      status: SHIP_STATUS_LABELS[situation.status],
      due: isOpen ? dueTexts(situation, battle) : [],
      lists: isOpen ? [stationList(view, situation), troubleList(view, situation)] : [],
    }
  })
  return ships.length > 0 ? { round: battle.round, ships } : null
}

export const shipLines: LineRules = {
  ...forEach(['battleStarted', 'battleRoundBegan', 'battleRoundEnded'], whenAnySeen),
  /** The winner is told only if the players know of a ship on each side. The hull figures are on each ship's own line. */
  battleEnded(event, view) {
    const seen = whenAnySeen(event, view)
    const ships = event.ships
      .filter(({ shipId }) => view.isSeen(shipId))
      .map((ship) => ({ ...ship, startingHull: 0, hull: 0, maxHull: 0 }))
    const sides = new Set(ships.map(({ side }) => side))
    return (
      seen && { ...seen, ships, winner: sides.has('friendly') && sides.has('hostile') ? event.winner : null }
    )
  },
  stationChecked: (event, view) =>
    view.isOpen(event.shipId) && { ...event, station: view.text(event.station, 'A station') },
  repairsPaid: whenOpen('shipId', 'crewId'),
  ...forEach(
    [
      'battleJoined',
      'shipChangedSide',
      'boardingBegan',
      'boardingEnded',
      'surrenderDemanded',
      'surrenderOverruled',
    ],
    whenSeen,
  ),
  shipSurrendered: (event, view) => (view.isOpen(event.shipId) ? event : { ...event, cause: 'failedCheck' }),
  ...forEach(
    [
      'shipCaptainNamed',
      'shipAuraChanged',
      'hullChanged',
      'battleLeft',
      'moraleTableConsulted',
      'moraleRerolled',
      'moraleTriggered',
      'moraleSaved',
      'moralePenalty',
      'moralePenaltyLifted',
      'moraleCrewSaved',
      'moraleFear',
      'moraleFearLifted',
      'moraleNonLethal',
      'moraleCascade',
      'moraleCascadeDue',
      'moraleCommandPassed',
      'moraleConditionSet',
      'moraleFlagSet',
      'surrenderChecked',
    ],
    whenOpen('shipId'),
  ),
}
