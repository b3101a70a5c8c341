import type { Workbench } from '@shared/campaign/workbench'
import { createFaction, type FactionEdit, tieFactions } from '@shared/standing/commands/factions'
import { changeReputation, meetFaction } from '@shared/standing/commands/reputation'
import type { Id } from '@shared/core/fields'
import type { Stance } from '@shared/standing/kinds'
import type { Cast } from './crews'

const FACTIONS = {
  orrery: {
    name: 'Orrery Combine',
    kind: 'corporation',
    description: 'The shipping house that built the station, and never lets anyone forget it.',
    notes: 'Owns the docks, and most of the debts on them.',
  },
  customs: {
    name: 'Drift Customs Service',
    kind: 'authority',
    description: 'Forty cutters, and a form for everything.',
  },
  union: {
    name: 'Dockers’ Mutual',
    kind: 'labor',
    description: 'Whoever lifts a crate here pays its dues.',
    notes: 'One bad week away from a general strike.',
  },
  knives: {
    name: 'The Velvet Knives',
    kind: 'criminal',
    description: 'Smugglers with good manners and long memories.',
  },
  synod: {
    name: 'The Lantern Synod',
    kind: 'religion',
    description: 'Keeps a lamp lit for every ship that never came back.',
  },
  institute: {
    name: 'Kepler Institute',
    kind: 'academic',
    description: 'Pays well for anything old, strange or both.',
  },
  house: {
    name: 'House Castellane',
    kind: 'aristocracy',
    description: 'An old name, living on older money.',
  },
  choir: { name: 'The Hollow Choir', kind: 'cult', visibility: 'secret', notes: 'They want Wick back.' },
} satisfies Record<string, FactionEdit>

type Key = keyof typeof FACTIONS
export type Factions = Record<Key, Id>

const TIES: [Key, Stance, Key][] = [
  ['orrery', 'rival', 'union'],
  ['orrery', 'ally', 'house'],
  ['customs', 'rival', 'knives'],
  ['synod', 'ally', 'union'],
  ['synod', 'rival', 'choir'],
]

/** Each is a first meeting, and then whatever came of it. */
const DEALINGS: [keyof Cast['crews'], Key, change?: number, reason?: string][] = [
  ['magpies', 'orrery', -1, 'Claimed a wreck that the Combine wanted'],
  ['magpies', 'customs'],
  ['magpies', 'union', 3, 'Cut eleven dockers out of a burning hold'],
  ['magpies', 'knives', -4, 'Dumped their cargo ahead of an inspection'],
  ['magpies', 'synod', 2, 'Doctor Osei runs their free clinic'],
  ['magpies', 'institute', 1, 'Returned a survey probe unopened'],
  ['magpies', 'choir', -3, 'Took Wick aboard'],
  ['frigate', 'orrery', 1, 'Three convoys without a loss'],
  ['frigate', 'customs', 4, 'Broke the smugglers’ ring at Tannen Gap'],
  ['frigate', 'knives', -5, 'Broke the smugglers’ ring at Tannen Gap'],
  ['frigate', 'house'],
  ['engineering', 'union'],
  ['mob', 'orrery', -3, 'Stormed the pay office'],
  ['mob', 'customs', -1, 'Blocked the inspection lanes'],
  ['mob', 'union', 3, 'Held the picket line'],
]

export function addFactions(bench: Workbench, { crews }: Cast): Factions {
  const made = Object.entries(FACTIONS).map(([key, fields]) => [
    key,
    bench.run(createFaction, { visibility: 'open', ...fields }),
  ])
  const factions: Factions = Object.fromEntries(made)
  for (const [one, stance, other] of TIES)
    bench.run(tieFactions, { factionId: factions[one], otherId: factions[other], stance })
  for (const [crew, faction, change, note] of DEALINGS) {
    const cell = { crewId: crews[crew], factionId: factions[faction] }
    bench.run(meetFaction, cell)
    if (change) bench.run(changeReputation, { ...cell, change, note, shared: faction !== 'choir' })
  }
  return factions
}
