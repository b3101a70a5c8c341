import { expect, it } from 'vitest'
import { buyGear } from '@shared/gear/commands/gear'
import { World } from '../../support/world'

function shop(reputation: number | null) {
  const world = new World().fund(100_000)
  const factionId = world.faction('Kiosk', reputation)
  return { world, order: { crewId: world.crewId, factionId, name: 'Lamp', lc: 4, eachCents: 10_000 } }
}

it.each([
  [-3, 150],
  [-2, 125],
  [-1, 110],
  [0, 100],
  [null, 100],
  [1, 95],
  [2, 90],
  [3, 85],
  [4, 80],
  [5, 75],
])('at reputation %s, a $100 item costs $%d', (reputation, dollars) => {
  const { world, order } = shop(reputation)
  const gearId = world.run(buyGear, order)
  expect(world.whole.ledger.get(`${world.crewId}.0`)!.entries[1]).toMatchObject({
    cents: -dollars * 100,
    origin: { kind: 'purchase', subjectId: gearId, partyId: order.factionId },
  })
  expect(world.state.gear.get(gearId)!.name).toBe('Lamp')
})

it.each([-5, -4])('at reputation %d, the crew is locked out', (reputation) => {
  const { world, order } = shop(reputation)
  expect(() => world.run(buyGear, order)).toThrow('Kiosk will not sell to Crew.')
  expect([world.balance, world.state.gear.size]).toEqual([100_000, 0])
})

it('rounds the markup of the whole order half away from zero', () => {
  const { world, order } = shop(-1)
  world.run(buyGear, { ...order, eachCents: 5, quantity: 3 })
  expect(world.balance).toBe(100_000 - 17)
})

it('gives gifts only to the best of friends', () => {
  const [friend, regular] = [shop(4), shop(3)]
  friend.world.run(buyGear, { ...friend.order, gift: true })
  expect([friend.world.balance, friend.world.state.gear.size]).toEqual([100_000, 1])
  expect(() => regular.world.run(buyGear, { ...regular.order, gift: true })).toThrow('gifts')
})

it('warns of illegal gear, and refuses what cannot be paid or priced', () => {
  const { world, order } = shop(0)
  expect(world.apply(buyGear, { ...order, lc: 1 }).notices).toMatchObject([{ toId: null }])
  expect(() => world.run(buyGear, { ...order, quantity: 10 })).toThrow('costs $1,000.00')
  expect(() => world.run(buyGear, { ...order, eachCents: -1 })).toThrow('The list price must be')
})

it('follows a house-ruled price table', () => {
  const { world, order } = shop(-5)
  world.houseRules({ prices: world.state.campaign.rules.prices.with(0, { markup: 2_000_000, gifts: false }) })
  world.run(buyGear, order)
  expect(world.balance).toBe(70_000)
})
