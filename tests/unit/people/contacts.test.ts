import { expect, it } from 'vitest'
import { duplicateCrew } from '@shared/crews/commands/crews'
import { addContact, deleteContact, editContact, promoteContact } from '@shared/people/commands/contacts'
import { contactsOf, personalContactsOf } from '@shared/people/contacts'
import { experienceOf } from '@shared/experience/xp'
import { World } from '../../support/world'

const foe = (world: World, withXp: boolean) =>
  world.run(addContact, { crewId: world.crewId, name: 'Vex', relation: 'enemy', points: 15, withXp })

function feudAgain(world: World, contactId: string) {
  world.run(editContact, { contactId, fields: { relation: 'acquaintance' } })
  world.run(editContact, { contactId, fields: { relation: 'enemy', withXp: true } })
}

it('gives an enemy’s points once, when gained in play', () => {
  const world = new World()
  feudAgain(world, foe(world, true))
  expect(world.xp).toBe(15)
  expect(() => foe(world, true)).toThrow('knows Vex already')
})

it('gives nothing for an enemy that the crew started with', () => {
  const world = new World()
  feudAgain(world, foe(world, false))
  expect(world.xp).toBe(0)
})

it('gives a copied crew no second helping', () => {
  const world = new World()
  foe(world, true)
  const copy = world.run(duplicateCrew, { crewId: world.crewId })
  const before = experienceOf(world.state, copy)
  feudAgain(world, contactsOf(world.state, copy)[0]!.id)
  expect(experienceOf(world.state, copy)).toEqual(before)
})

it('buys an ally once, with XP that the crew has', () => {
  const world = new World()
  const contactId = world.run(addContact, { crewId: world.crewId, name: 'Ona', relation: 'acquaintance' })
  const buy = (points: number) =>
    world.run(editContact, { contactId, fields: { relation: 'ally', points, withXp: true } })
  expect(() => buy(10)).toThrow('That costs 10 XP, and Crew has 0.')
  foe(world, true)
  expect(() => buy(0)).toThrow('above 0')
  buy(10)
  buy(10)
  expect(world.xp).toBe(5)
})

it('promotes a member’s foe to the crew’s, and keeps a secret one secret', () => {
  const world = new World([{ contacts: [{ name: 'Moss', relation: 'enemy', hidden: true }] }, {}])
  const { crewId } = world
  const { name, relation, personIds } = personalContactsOf(world.state, world.crew(crewId))[0]!
  world.run(promoteContact, { crewId, personIds, name, relation, points: 5, withXp: true })
  expect(contactsOf(world.state, crewId)).toMatchObject([{ name: 'Moss', relation: 'enemy' }])
  expect([...world.state.npcs.values()]).toMatchObject([{ name: 'Moss', visibility: 'secret' }])
  expect([personalContactsOf(world.state, world.crew(crewId)), world.xp]).toEqual([[], 5])
})

it('gives no XP again for an enemy who is removed and added back', () => {
  const world = new World()
  const enemy = { crewId: world.crewId, name: 'Strand', relation: 'enemy', points: 10, withXp: true } as const
  world.run(deleteContact, { contactId: world.run(addContact, enemy) })
  const contactId = world.run(addContact, { ...enemy, name: ' strand' })
  expect([world.xp, world.state.contacts.get(contactId)!.enmity]).toEqual([10, 'gained'])
  world.run(addContact, { ...enemy, name: 'Vex' })
  expect(world.xp).toBe(20)
})
