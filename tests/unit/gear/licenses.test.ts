import { describe, expect, it } from 'vitest'
import { duplicateCrew } from '@shared/crews/commands/crews'
import {
  addMember,
  deleteMember,
  editMember,
  leaveCrew,
  setMemberState,
} from '@shared/crews/commands/members'
import { addGear, editGear, pickOwner } from '@shared/gear/commands/gear'
import { editLicense, grantLicense, renewLicense, revokeLicense } from '@shared/gear/commands/licenses'
import { byRespectability, illegalGear, licensesOf, ownedGearOf } from '@shared/gear/licenses'
import { World } from '../../support/world'

const owners = (world: World, crewId = world.crewId) =>
  ownedGearOf(world.state, world.crew(crewId)).map(({ owner }) => owner?.name ?? 'illegal')
const arm = (world: World, name = 'Rifle', lc = 1) => world.run(addGear, { crewId: world.crewId, name, lc })

describe('the legal owner', () => {
  it('is nobody among four LC 4s, and one LC 1 owns every rifle', () => {
    const world = new World()
    arm(world)
    expect(world.said[1]).toBe('Crew: Rifle is illegal, since no member can own it.')
    arm(world, 'Spare rifle')
    expect(illegalGear(world.state).get(world.crewId)).toHaveLength(2)
    world.run(addMember, { crewId: world.crewId, fields: { name: 'Judge', lc: 1 } })
    expect(owners(world)).toEqual(['Judge', 'Judge'])
    expect(world.said[1]).toBe('Crew: Rifle and Spare rifle are legal now, owned by Judge.')
    expect(illegalGear(world.state).size).toBe(0)
  })

  it('is the most respectable, LC 0 included, unless the GM picks another who qualifies', () => {
    const world = new World([{ lc: 2 }, { lc: 0 }, { lc: 3 }])
    const gearId = arm(world, 'Armor', 2)
    expect(owners(world)).toEqual(['Crew 2'])
    expect(() => world.run(pickOwner, { gearId, ownerId: world.member(2) })).toThrow('LC 2 or lower')
    expect(world.apply(pickOwner, { gearId, ownerId: world.member(0) }).notices).toEqual([])
    expect(owners(world)).toEqual(['Crew 1'])
    world.run(editGear, { gearId, fields: { lc: 0 } })
    expect(world.said[1]).toBe('Crew: Armor passed from Crew 1 to Crew 2.')
  })
})

describe('when an owner goes', () => {
  const departures: Record<string, (world: World, personIds: string[]) => unknown> = {
    leaves: (world, personIds) => world.run(leaveCrew, { crewId: world.crewId, personIds }),
    dies: (world, personIds) => world.run(setMemberState, { personIds, state: 'dead' }),
    'is deleted': (world, personIds) => world.run(deleteMember, { personIds }),
    'loses their class': (world, personIds) => world.run(editMember, { personIds, fields: { lc: 4 } }),
  }

  it.each(Object.keys(departures))('and %s, the GM hears what passes and what turns illegal', (how) => {
    const world = new World([{ lc: 1 }, { lc: 2 }])
    world.run(pickOwner, { gearId: arm(world), ownerId: world.member(0) })
    arm(world, 'Armor', 2)
    departures[how]!(world, [world.member(0)])
    expect(world.said.slice(1)).toEqual([
      'Crew: Rifle is illegal, since no member can own it.',
      'Crew: Armor passed from Crew 1 to Crew 2.',
    ])
  })

  it('says nothing when a row is only split, or an owner only hurt', () => {
    const world = new World([{ count: 9, lc: 1 }])
    arm(world)
    const hurt = world.apply(setMemberState, { personIds: [world.member(0)], heads: 2, state: 'out' })
    expect(hurt.notices).toEqual([])
  })
})

describe('a license', () => {
  function licensed(world: World) {
    const terms = { name: 'Permit', lc: 1, feeCents: 5000, termMonths: 12, payerId: world.crewId }
    return world.run(grantLicense, { ...terms, holderId: world.member(0), payNow: true })
  }

  it('lowers its holder’s class while valid, and never raises it', () => {
    const world = new World([{}, { lc: 2 }]).fund(12_000)
    arm(world)
    const licenseId = licensed(world)
    world.run(grantLicense, { name: 'Pass', lc: 3, holderId: world.member(1) })
    expect(byRespectability(world.state, world.crew(world.crewId)).map(({ lc }) => lc)).toEqual([1, 2])
    expect([owners(world), world.balance]).toEqual([['Crew 1'], 7000])
    expect(() => world.run(renewLicense, { licenseId })).toThrow('still valid')

    expect(world.apply(revokeLicense, { licenseId }).notices).toHaveLength(1)
    expect(owners(world)).toEqual(['illegal'])
    world.edit((tx) => tx.updateCampaign((campaign) => (campaign.month = 5)))
    world.run(renewLicense, { licenseId })
    expect([owners(world), world.balance]).toEqual([['Crew 1'], 2000])
    expect(world.state.licenses.get(licenseId)!.dueMonth).toBe(17)
  })

  it('singles one head out of a row', () => {
    const world = new World([{ count: 30 }]).fund(5000)
    licensed(world)
    const members = byRespectability(world.state, world.crew(world.crewId))
    expect(members.map(({ person, lc }) => [person.count, lc])).toEqual([
      [1, 1],
      [29, 4],
    ])
  })

  it('needs a payer for a recurring fee, and loses its due month with its term', () => {
    const world = new World().fund(5000)
    const licenseId = licensed(world)
    expect(() => world.run(editLicense, { licenseId, fields: { payerId: null } })).toThrow('pays the fee')
    world.run(editLicense, { licenseId, fields: { termMonths: null } })
    expect(world.state.licenses.get(licenseId)!.dueMonth).toBeNull()
  })

  it('is copied with its crew, and billed to the copy', () => {
    const world = new World().fund(5000)
    licensed(world)
    arm(world)
    const copy = world.run(duplicateCrew, { crewId: world.crewId })
    expect(licensesOf(world.state, world.crew(copy))).toMatchObject([{ payerId: copy }])
    world.run(deleteMember, { personIds: [world.roster(copy)[0]!.id] })
    expect([owners(world), owners(world, copy)]).toEqual([['Crew 1'], ['illegal']])
  })
})
