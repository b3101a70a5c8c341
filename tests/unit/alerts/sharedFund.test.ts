import { expect, it } from 'vitest'
import { alertsOf } from '@shared/alerts/alerts'
import { setRole } from '@shared/crews/commands/roles'
import { activeCrews } from '@shared/crews/family'
import { addBill } from '@shared/money/commands/bills'
import { openBooks } from '@shared/money/upkeep/books'
import { TestCampaign } from '../../support/testCampaign'

it('warns of the Party’s shortfall in the fund of a parent that keeps no books', () => {
  const table = new TestCampaign()
  const parentId = table.addCrew('Garrison')
  const crewId = table.addCrew('Spies', [{}, {}], parentId)
  table.run(setRole, { crewId: parentId, role: 'opposition' })
  table.run(setRole, { crewId, role: 'party' })
  table.run(addBill, { crewId, name: 'Rent', cents: 500 })
  const { state } = table
  expect(alertsOf(state, activeCrews(state), openBooks(state))).toMatchObject([
    { kind: 'shortfall', amount: 500 },
  ])
})
