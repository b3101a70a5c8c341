import { expect, it } from 'vitest'
import { createCrew } from '@shared/crews/commands/crews'
import { setKeepsBooks, setRole } from '@shared/crews/commands/roles'
import { activeCrews } from '@shared/crews/family'
import { CREW_ROLES } from '@shared/crews/kinds'
import { TestCampaign } from '../../support/testCampaign'

it('lists the Party first, with any crew that it is part of', () => {
  const table = new TestCampaign()
  table.run(createCrew, { name: 'Bandits', role: 'opposition' })
  table.run(createCrew, { name: 'Couriers', role: 'allied' })
  const parentId = table.run(createCrew, { name: 'Regiment', role: 'allied' })
  table.run(createCrew, { name: 'Alpha', parentId })
  table.run(createCrew, { name: 'Zulu', parentId, role: 'party' })
  expect(activeCrews(table.whole).map(({ name }) => name)).toEqual([
    'Regiment',
    'Zulu',
    'Alpha',
    'Couriers',
    'Bandits',
  ])
})

it('keeps no books for Opposition until they are turned on, and takes its sub-crews along', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Guard')
  const squad = table.addCrew('Squad', [], crewId)
  expect(() => table.run(setKeepsBooks, { crewId, keepsBooks: false })).toThrow('always keep books')
  table.run(setRole, { crewId, role: 'opposition' })
  expect(table.crew(squad)).toMatchObject({ role: 'opposition', keepsBooks: false })
  table.run(setKeepsBooks, { crewId, keepsBooks: true })
  expect(table.crew(squad).keepsBooks).toBe(true)
  table.run(setKeepsBooks, { crewId, keepsBooks: false })
  table.run(setRole, { crewId, role: 'allied' })
  expect(table.crew(crewId).keepsBooks).toBe(true)
})

it('starts the Party Open and any other crew Secret, and reveals nothing when a role changes', () => {
  const table = new TestCampaign()
  const ids = CREW_ROLES.map((role) => table.run(createCrew, { name: role, role }))
  table.run(setRole, { crewId: ids[2]!, role: 'party' })
  expect(ids.map((id) => table.crew(id).visibility)).toEqual(['open', 'secret', 'secret'])
})
