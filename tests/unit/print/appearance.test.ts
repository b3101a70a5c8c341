import { expect, test } from 'vitest'
import { setMemberState } from '@shared/crews/commands/members'
import { startEncounter } from '@shared/encounter/commands/encounter'
import { MoneyCampaign } from '../../support/money'
import { forPlayers } from '../../support/players'

test('the arithmetic of a style’s cost agrees with the cost after a death in an encounter', () => {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{ count: 10 }, {}])
  table.setCrew(crewId, { styleId: 'tough' })
  table.run(startEncounter, { crewIds: [crewId] })
  table.run(setMemberState, { personIds: [table.roster(crewId)[1]!.id], state: 'dead' })
  const [row] = forPlayers(table).crews[0]!.sheet!.lists.appearance.rows
  expect(row!.cells).toEqual(['Tough', '$540.00'])
  expect(row!.detail).toContain('$30.00 × 18')
})
