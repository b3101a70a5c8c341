import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { seededChance, Workbench } from '@shared/campaign/workbench'
import { confirmRoles } from '@shared/crews/commands/roles'
import { readCampaignFile } from '@shared/formats/campaignFile'

const whole = readCampaignFile(readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url)))

it('leaves format 1’s crews with their books, and unarmed', () => {
  for (const crew of whole.crews.values())
    expect(crew).toMatchObject({ role: 'allied', roleAssumed: true, keepsBooks: true })
  for (const person of whole.people.values()) expect(person).toMatchObject({ dr: 0, attacks: [] })
})

it('asks once which are the players’', () => {
  const bench = new Workbench(whole, seededChance(1))
  const [crewId] = whole.crews.keys()
  bench.run(confirmRoles, { roles: [{ crewId: crewId!, role: 'party' }] })
  const crews = [...bench.whole.crews.values()]
  expect(crews.filter((crew) => crew.role === 'party').map(({ id }) => id)).toEqual([crewId])
  expect(crews.filter((crew) => crew.roleAssumed || !crew.keepsBooks)).toEqual([])
})
