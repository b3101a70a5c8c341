import type { Id } from '../core/fields'
import { recordsOf, type Upgrade } from '../core/upgrade'
import type { Crew } from '../crews/schema'

interface OldEncounter {
  sides?: { crewId: Id; dr: number }[]
}

/** Format 1 had no sides, kept DR only for the encounter, and did not record how one ended. */
export const upgradeEncounters: Upgrade = (document) => {
  const crews = new Map(recordsOf<Crew>(document, 'crews').map((crew) => [crew.id, crew]))
  for (const encounter of recordsOf<OldEncounter>(document, 'encounters')) {
    const combatants = encounter.sides?.map(({ dr, ...kept }) => {
      const crew = crews.get(kept.crewId) as Crew
      if (dr > 0) crew.dr = dr
      const enlisted = crew.muster?.heads ?? 0
      const side = crew.adHoc ? 'hostile' : 'friendly'
      return { ...kept, side, enlisted, fielded: enlisted, done: false, lastAttacks: [] }
    })
    delete encounter.sides
    Object.assign(encounter, { combatants, withdrawn: [] })
  }
  for (const { lines } of recordsOf<{ lines: { event: { kind: string } }[] }>(document, 'journal'))
    for (const { event } of lines)
      if (event.kind === 'encounterEnded') Object.assign(event, { winner: null, crews: [] })
}
