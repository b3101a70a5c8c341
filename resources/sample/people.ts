import type { Workbench } from '@shared/campaign/workbench'
import type { Id } from '@shared/core/fields'
import { addContact } from '@shared/people/commands/contacts'
import { createNpc, type NpcEdit } from '@shared/people/commands/npcs'
import type { Cast } from './crews'
import type { Factions } from './factions'
import type { Places } from './places'

export function addPeople(bench: Workbench, { crews }: Cast, factions: Factions, places: Places): void {
  const add = (
    name: string,
    occupation: string,
    factionId: Id | null,
    placeId: Id,
    fields: NpcEdit = {},
  ): Id => bench.run(createNpc, { name, occupation, factionId, placeId, visibility: 'open', ...fields })

  const perpetua = add('Auntie Perpetua', 'Fence', null, places.market, {
    description: 'Keeps a tea stall with a very large back room.',
    notes: 'Buys anything, and remembers who sold it.',
  })
  const idris = add('Harbormaster Idris', 'Harbormaster', factions.orrery, places.station, {
    description: 'Can find a berth for any ship, and lose the record of it.',
  })
  const strand = add('Collector Strand', 'Debt collector', factions.knives, places.market, {
    description: 'Always polite, always early, and never alone.',
    scores: { st: 13, dx: 12, iq: 11, ht: 12 },
  })
  const voice = add('The Ninth Voice', 'Prophet', factions.choir, places.wreck, {
    visibility: 'secret',
    description: 'Speaks only over dead channels.',
  })
  const sayeed = add('Admiral Sayeed', 'Fleet commander', factions.customs, places.gap, {
    description: 'Holds the blockade with nine ships, and reports forty.',
  })
  add('Marguerite Oyelaran', 'Strike leader', factions.union, places.dock, {
    description: 'Has not raised her voice in twenty years, and has not needed to.',
  })
  add('Tobiah Renn', 'Pilot for hire', null, places.sable, {
    description: 'Has crashed twice, and walked away with the fee both times.',
    scores: { st: 10, dx: 13, iq: 12, ht: 11 },
    notes: 'Would sign on with anyone who gets him past the blockade.',
  })
  add('Lisandre Valcourt', 'Heir in hiding', factions.house, places.station, {
    visibility: 'known',
    coverName: 'The woman in green',
    description: 'She has watched the ship come in three times.',
  })

  const crewId = crews.magpies
  bench.run(addContact, { crewId, whoId: perpetua, relation: 'acquaintance' })
  bench.run(addContact, { crewId, whoId: idris, relation: 'ally', points: 5 })
  bench.run(addContact, { crewId, whoId: strand, relation: 'enemy', points: 10, withXp: true })
  bench.run(addContact, { crewId, whoId: voice, relation: 'enemy', points: 20 })
  bench.run(addContact, { crewId: crews.frigate, whoId: sayeed, relation: 'ally', points: 15 })
  bench.run(addContact, { crewId: crews.frigate, whoId: strand, relation: 'enemy', points: 5 })
  bench.run(addContact, { crewId: crews.mob, whoId: crews.frigate, relation: 'enemy', points: 20 })
}
