import { expect, it } from 'vitest'
import { addGear } from '@shared/gear/commands/gear'
import { moveGear, sellGear } from '@shared/gear/commands/parting'
import { gearOf } from '@shared/gear/licenses'
import { World } from '../../support/world'

function setUp() {
  const world = new World([{ lc: 1 }, {}])
  const gearId = world.run(addGear, { crewId: world.crewId, name: 'Rifle', lc: 1, quantity: 10 })
  return {
    world,
    gearId,
    stock: (crewId = world.crewId) => gearOf(world.state, crewId).map((each) => each.quantity),
  }
}

it.each([
  [null, 20_000],
  [2, 22_000],
  [5, 25_000],
  [-3, 10_000],
])('sells four $100 rifles at reputation %s for %i cents', (reputation, cents) => {
  const { world, gearId, stock } = setUp()
  world.run(sellGear, {
    gearId,
    quantity: 4,
    eachCents: 10_000,
    factionId: world.faction('Buyer', reputation),
  })
  expect([world.balance, stock()]).toEqual([cents, [6]])
})

it('sells no more than there is, not to those who lock the crew out, and at the house rate', () => {
  const { world, gearId, stock } = setUp()
  const sale = { gearId, quantity: 10, eachCents: 100, factionId: null }
  expect(() => world.run(sellGear, { ...sale, quantity: 11 })).toThrow('from 1 to 10')
  expect(() => world.run(sellGear, { ...sale, factionId: world.faction('Foe', -4) })).toThrow('will not buy')
  world.houseRules({ resale: 80 })
  world.run(sellGear, sale)
  expect([world.balance, stock(), world.said]).toEqual([800, [], ['Crew sold Rifle ×10 for $8.00.']])
})

it('moves gear into one stock, and says that it is illegal there', () => {
  const { world, gearId, stock } = setUp()
  const toId = world.addCrew('Others', [{}])
  world.run(moveGear, { gearId, toId, quantity: 3 })
  expect([stock(), stock(toId)]).toEqual([[7], [3]])
  expect(world.said.at(-1)).toContain('illegal')
  world.run(moveGear, { gearId, toId, quantity: 7 })
  expect([stock(), stock(toId)]).toEqual([[], [10]])
})
