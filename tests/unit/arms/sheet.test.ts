import { expect, test } from 'vitest'
import { attackOf } from '@shared/arms/blank'
import { editCrew } from '@shared/crews/commands/crews'
import { forPlayers } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'

test('a sub-crew’s sheet lists the weapons that it draws from its parent', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Ship')
  table.addCrew('Watch', [{ count: 3 }], crewId)
  const attacks = [attackOf({ name: 'Harpoon', kind: 'ranged', damage: '3d' })]
  table.edit((tx) =>
    tx.put('gear', {
      id: tx.newId(),
      crewId,
      name: 'Rack',
      lc: 4,
      quantity: 2,
      attacks,
      ownerId: null,
      notes: '',
    }),
  )
  const watch = () => JSON.stringify(forPlayers(table).crews.find(({ name }) => name === 'Watch'))
  expect(watch()).toContain('Harpoon')
  table.run(editCrew, { crewId, fields: { visibility: 'known' } })
  expect(watch()).not.toContain('Harpoon')
})

test('a sheet gives the attack that the crew makes as one, if enough of them are armed', () => {
  const table = new TestCampaign()
  const attacks = [attackOf({ name: 'Rifle', kind: 'ranged', damage: '5d', level: 13 })]
  table.addCrew('Marines', [{ count: 30, attacks }, { count: 10 }])
  table.addCrew('Recruits', [{ count: 10, attacks }, { count: 30 }])
  const asides = forPlayers(table).crews.map(({ sheet }) => sheet?.lists.ranged.aside)
  expect(asides).toEqual(['As a crew: skill 13, 5d×6', undefined])
})
