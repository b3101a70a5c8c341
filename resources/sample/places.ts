import type { Workbench } from '@shared/campaign/workbench'
import type { Id } from '@shared/core/fields'
import { createPlace, type PlaceEdit } from '@shared/places/commands/places'
import { addRoute } from '@shared/places/commands/routes'
import { setLocation, travel } from '@shared/places/commands/travel'
import type { Cast } from './crews'
import type { Factions } from './factions'

export type Places = Record<'station' | 'dock' | 'market' | 'gap' | 'sable' | 'array' | 'reach' | 'wreck', Id>

export function addPlaces(bench: Workbench, { crews }: Cast, factions: Factions): Places {
  const add = (name: string, kind: string, parentId: Id | null, fields: PlaceEdit): Id =>
    bench.run(createPlace, { name, kind, parentId, visibility: 'open', ...fields })

  const drift = add('The Drift', 'Region', null, {
    color: 'slate',
    emblem: 'star',
    description: 'A belt of dead ships and small ports, where the old trade lanes cross.',
  })
  const station = add('Halcyon Station', 'Station', drift, {
    holderId: factions.orrery,
    color: 'teal',
    emblem: 'hexagon',
    description: 'Forty thousand people on a ring that was built for ten.',
  })
  const places = {
    station,
    dock: add('Dock Nine', 'Dock', station, { holderId: factions.union, color: 'orange', emblem: 'anchor' }),
    market: add('The Undermarket', 'Market', station, {
      holderId: factions.knives,
      color: 'olive',
      emblem: 'coins',
      notes: 'Anything of LC 2 can be had here, at double the price.',
    }),
    gap: add('Tannen Gap', 'Checkpoint', drift, {
      holderId: factions.customs,
      color: 'blue',
      emblem: 'castle',
    }),
    sable: add('Sable', 'Moon', drift, {
      holderId: factions.synod,
      color: 'gold',
      emblem: 'moon',
      description: 'Ice mines and lantern shrines, under blockade since the winter.',
    }),
    array: add('The Far Array', 'Observatory', drift, {
      holderId: factions.institute,
      color: 'green',
      emblem: 'compass',
    }),
    reach: add('Marchmont', 'Planet', null, {
      holderId: factions.house,
      color: 'violet',
      emblem: 'leaf',
      visibility: 'known',
      description: 'A garden world. Nobody lands without an invitation.',
    }),
    wreck: add('The Quiet Hulk', 'Wreck', drift, {
      holderId: factions.choir,
      color: 'slate',
      emblem: 'skull',
      visibility: 'secret',
      notes: 'Where Wick was raised.',
    }),
  }

  const routes: [from: keyof Places, to: keyof Places, days: number, dollars: number, hidden?: true][] = [
    ['station', 'gap', 2, 60],
    ['gap', 'sable', 3, 120],
    ['gap', 'reach', 9, 800],
    ['station', 'array', 4, 0],
    ['array', 'sable', 4, 0],
    ['sable', 'wreck', 1, 0, true],
  ]
  for (const [from, to, days, dollars, hidden = false] of routes)
    bench.run(addRoute, { fromId: places[from], toId: places[to], days, fareCents: dollars * 100, hidden })

  bench.run(setLocation, { travelerId: crews.magpies, placeId: places.array })
  bench.run(setLocation, { travelerId: crews.frigate, placeId: places.gap })
  bench.run(setLocation, { travelerId: crews.mob, placeId: places.dock })
  return places
}

/** The party sets out for home today, and arrives once the GM passes time. */
export function addJourney(bench: Workbench, { crews }: Cast, places: Places): void {
  bench.run(travel, { travelerIds: [crews.magpies], toId: places.station, passTime: false })
}
