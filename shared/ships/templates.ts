import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { LIMITS } from '../core/limits'
import { byName, clamp } from '../core/lists'
import { headsOf } from '../crews/roster'
import { type Aura, AURAS, STANDARD_STATIONS } from './kinds'
import { aboard, willBonusOf } from './morale/aboard'
import type { Ship, ShipTemplate } from './schema'

type Figures = [maxHull: number, heads: number, willBonus: number, skill: number, fightsAs: Id]

const template = (
  name: string,
  [maxHull, heads, willBonus, bonus, fightsAs]: Figures,
  auras: Aura[],
  description: string,
): ShipTemplate => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  description,
  maxHull,
  heads,
  willBonus,
  fightsAs,
  auras,
  stations: STANDARD_STATIONS.map((station) => ({ ...station, bonus })),
})

const BUILT_IN: readonly ShipTemplate[] = [
  template(
    'Scavenger skiff',
    [25, 5, 0, 1, 'thugs'],
    [],
    'Three wrecks welded into one, out for easy pickings.',
  ),
  template(
    'Armed freighter',
    [90, 12, 0, 0, 'militia'],
    [],
    'A slow hauler with one turret and a cargo worth hiding.',
  ),
  template(
    'Customs cutter',
    [50, 16, 2, 3, 'police'],
    ['officer'],
    'Quick, lightly armed, and used to being obeyed.',
  ),
  template(
    'Pirate raider',
    [70, 30, 1, 4, 'pirates'],
    [],
    'All engines and grapples. It wants the hold intact.',
  ),
  template(
    'Zealot ram',
    [60, 40, 5, 1, 'zealots'],
    ['chaplain', 'resilience'],
    'An armored prow, and hymns on every channel.',
  ),
  template(
    'Navy destroyer',
    [180, 140, 4, 6, 'marines'],
    ['officer', 'chaplain'],
    'Drilled gun crews behind a thick belt of armor.',
  ),
]

/** The GM's own, then those that come with the app. */
export const shipTemplatesOf = (state: State): ShipTemplate[] => [
  ...byName(state.shipTemplates.values()),
  ...BUILT_IN,
]

/** A quick ship has one Will bonus. It takes the captain's, since the captain makes most of the saves. */
export function templateFrom(state: State, ship: Ship): ShipTemplate {
  const { id, name, description, maxHull, fightsAs } = ship
  const people = aboard(state, ship)
  const captain = people.find((person) => person.id === ship.captainId)
  return {
    id,
    name,
    description,
    maxHull,
    heads: clamp(headsOf(people), 1, LIMITS.headsInRow),
    willBonus: captain ? willBonusOf(captain) : ship.willBonus,
    ...(fightsAs && { fightsAs }),
    auras: AURAS.filter((aura) => ship.auras[aura].length > 0),
    stations: ship.stations.map(({ personIds, ...station }) => station),
  }
}

/** The fields that make a ship an undamaged quick ship of this kind. */
export function quickShipFrom({ id, name, auras, stations, ...figures }: ShipTemplate): Partial<Ship> {
  const bearers = (aura: Aura): string[] => (auras.includes(aura) ? ['captain'] : [])
  return {
    ...figures,
    hull: figures.maxHull,
    crewId: null,
    captainId: 'captain',
    chain: ['mate'],
    stations: stations.map((station) => ({ ...station, personIds: [] })),
    auras: { chaplain: bearers('chaplain'), officer: bearers('officer'), resilience: bearers('resilience') },
  }
}
