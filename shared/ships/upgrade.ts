import { addFields, recordsOf, type Upgrade } from '../core/upgrade'

export const upgradeShips: Upgrade = (document) => {
  addFields(document, 'ships', () => ({ temporary: false }))

  // Format 1 had no sides. Its quick ships were for enemies.
  const ships = recordsOf<{ id: string; crewId: string | null }>(document, 'ships')
  const crewed = new Set(ships.filter(({ crewId }) => crewId !== null).map(({ id }) => id))
  addFields<{ combatants: { shipId: string }[] }>(document, 'battles', ({ combatants }) => ({
    boarding: null,
    combatants: combatants.map((each) => ({
      ...each,
      side: crewed.has(each.shipId) ? 'friendly' : 'hostile',
      done: false,
      withdrawn: false,
      offers: [],
    })),
  }))

  for (const { lines } of recordsOf<{ lines: { event: { kind: string } }[] }>(document, 'journal'))
    for (const { event } of lines)
      if (event.kind === 'battleEnded') Object.assign(event, { winner: null, ships: [] })
}
