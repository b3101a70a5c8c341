import { expect, it } from 'vitest'
import { deleteCrew } from '@shared/crews/commands/crews'
import { deleteFaction, tieFactions } from '@shared/standing/commands/factions'
import { rollImpression } from '@shared/appearance/commands/impression'
import { createJob, editJob, setJobStatus } from '@shared/jobs/commands/jobs'
import { settleJob, unsettleJob } from '@shared/jobs/commands/settlement'
import { applyChanges, invert } from '@shared/campaign/state'
import { usualTerms } from '@shared/jobs/jobs'
import { World } from '../../support/world'
import { payAdvance, returnAdvance } from '@shared/jobs/commands/advance'
import { closeMonths } from '@shared/money/commands/close'
import { reopenMonth } from '@shared/money/commands/reopen'
import { balanceOf } from '@shared/money/funds'
import { buyBoost } from '@shared/experience/commands/experience'
import { changeReputation } from '@shared/standing/commands/reputation'
import { createNpc } from '@shared/people/commands/npcs'

function setUp() {
  const world = new World([{ count: 3 }])
  const [clientId, targetId] = [world.faction('Client', 4), world.faction('Target', null, 'authority')]
  const fields = { crewId: world.crewId, clientId, targetId, rewardCents: 100_000, xp: 3 }
  const jobId = world.run(createJob, { name: 'Heist', ...fields })
  const job = () => world.state.jobs.get(jobId)!
  const terms = (succeeded = true) => ({ jobId, succeeded, ...usualTerms(world.state, job(), succeeded) })
  return { world, jobId, clientId, targetId, job, terms }
}

it('posts pay, shares, XP and both reputations as one step', () => {
  const { world, clientId, targetId, job, terms } = setUp()
  world.wear('professional')
  const before = world.whole
  const { changes } = world.apply(settleJob, { ...terms(), sharedCents: 10_000, clientChange: 3 })

  // Three shares of $33.33 leave the odd cent in the fund. The target is met at +1, and then slighted.
  expect([world.balance, world.xp]).toEqual([90_001, 3])
  expect([clientId, targetId].map(world.reputation)).toEqual([5, 0])
  expect(job()).toMatchObject({
    status: 'succeeded',
    settlement: { sharedCents: 9999, reputations: [{ change: 1 }, { change: -1 }] },
  })
  expect(applyChanges(world.whole, invert(changes))).toEqual(before)
})

it('pays nothing for a failure, and settles only once', () => {
  const { world, jobId, clientId, terms } = setUp()
  world.run(settleJob, terms(false))
  expect([world.balance, world.xp, world.reputation(clientId)]).toEqual([0, 0, 3])
  expect(() => world.run(settleJob, terms())).toThrow('settled already')
  expect(() => world.run(setJobStatus, { jobId, status: 'offered' })).toThrow('settled already')
  expect(() => world.run(editJob, { jobId, fields: { xp: 9 } })).toThrow('cannot change')
})

it('carries over to allies and rivals that were met, but not twice to the target', () => {
  const { world, clientId, targetId, terms } = setUp()
  const rivals = [targetId, world.faction('Known', 0), world.faction('Unknown')]
  for (const otherId of rivals) world.run(tieFactions, { factionId: clientId, otherId, stance: 'rival' })
  world.run(settleJob, { ...terms(), knockOn: true })
  expect(rivals.map(world.reputation)).toEqual([-1, -1, null])
})

it('refuses terms that make no sense', () => {
  const { world, jobId, clientId, terms } = setUp()
  expect(() => world.run(settleJob, { ...terms(), sharedCents: 100_001 })).toThrow('more than the pay')
  expect(() => world.run(settleJob, { ...terms(), xp: -1 })).toThrow('negative')
  expect(() => world.run(editJob, { jobId, fields: { targetId: clientId } })).toThrow('both')
  world.run(editJob, { jobId, fields: { crewId: null } })
  expect(() => world.run(setJobStatus, { jobId, status: 'accepted' })).toThrow('needs a crew')
  expect(() => world.run(settleJob, terms())).toThrow('Pick the crew')
})

it('keeps a pitch with the job, for as long as that crew is on it', () => {
  const { world, jobId, job } = setUp()
  const speaker = { crewId: world.crewId, personId: world.member(0) }
  world.run(rollImpression, { ...speaker, purpose: 'pitch', jobId, target: 11, typed: [6, 6, 6] })
  expect(job().pitch).toEqual({ target: 11, total: 18 })
  world.run(editJob, { jobId, fields: { crewId: world.addCrew('Others') } })
  expect(job()).not.toHaveProperty('pitch')
})

it('goes back on offer when its crew and client are deleted', () => {
  const { world, jobId, clientId, job } = setUp()
  world.run(setJobStatus, { jobId, status: 'accepted' })
  world.run(deleteFaction, { factionId: clientId })
  world.run(deleteCrew, { crewId: world.crewId })
  expect(job()).toMatchObject({ status: 'offered', crewId: null, clientId: null })
})

it('pays no archived crew', () => {
  const { world, jobId, terms } = setUp()
  world.edit((tx) => tx.patch('crews', world.crewId, { archived: true }))
  expect(() => world.run(settleJob, terms())).toThrow('Crew is archived')
  expect(() => world.run(payAdvance, { jobId, cents: 1 })).toThrow('Crew is archived')
})

it('unsettles to where it was, knock-ons and first meetings too', () => {
  const { world, jobId, clientId, terms } = setUp()
  world.run(tieFactions, { factionId: clientId, otherId: world.faction('Rival', 0), stance: 'rival' })
  const { standings, ledger } = world.whole
  world.run(settleJob, { ...terms(), sharedCents: 10_000, clientChange: 3, knockOn: true })
  world.run(unsettleJob, { jobId })
  expect([world.whole.standings, world.whole.ledger, world.xp]).toEqual([standings, ledger, 0])
})

it('leaves a closed month and later changes alone, however often it is settled anew', () => {
  const { world, jobId, targetId, terms } = setUp()
  world.run(settleJob, { ...terms(), sharedCents: 30_000 })
  world.run(changeReputation, { crewId: world.crewId, factionId: targetId, change: -2 })
  const closed = world.whole.ledger.get(`${world.crewId}.0`)
  for (const [index, payCents] of [50_000, 20_000, 70_000].entries()) {
    if (index < 2) world.run(closeMonths, { month: index })
    world.run(unsettleJob, { jobId })
    expect([world.balance, world.xp, world.reputation(targetId)]).toEqual([0, 0, -2])
    world.run(settleJob, { ...terms(), payCents })
    expect(world.balance).toBe(payCents)
  }
  expect(world.whole.ledger.get(`${world.crewId}.0`)).toEqual(closed)
})

it('takes the pay out of its own month when an earlier one is reopened', () => {
  const { world, jobId, terms } = setUp()
  world.run(closeMonths, { month: 0 })
  world.run(settleJob, terms())
  world.run(reopenMonth, { month: 0 })
  world.run(unsettleJob, { jobId })
  expect([...world.whole.ledger.values()]).toEqual([])
})

it('does not unsettle XP that is spent', () => {
  const { world, jobId, terms } = setUp()
  world.run(settleJob, terms())
  world.run(buyBoost, { crewId: world.crewId, boost: 'hp' })
  expect(() => world.run(unsettleJob, { jobId })).toThrow('Award it 2 XP first')
})

it('splits the advance and the rest among its crews', () => {
  const { world, jobId, job, terms } = setUp()
  const partnerId = world.addCrew('Partner', [{ count: 2 }])
  const balances = () => [world.balance, balanceOf(world.state, world.crew(partnerId))]
  world.run(editJob, { jobId, fields: { partnerIds: [partnerId] } })
  world.run(payAdvance, { jobId, cents: 20_001 })
  expect([job().status, ...balances()]).toEqual(['accepted', 10_001, 10_000])
  expect(() => world.run(payAdvance, { jobId, cents: 80_000 })).toThrow('$799.99')
  expect(() => world.run(settleJob, { ...terms(), partnerCents: { [partnerId]: 80_000 } })).toThrow(
    'more than the pay',
  )
  world.run(settleJob, { ...terms(), partnerCents: { [partnerId]: 19_999 } })
  expect(balances()).toEqual([70_001, 29_999])
  expect(world.state.experience.get(partnerId)!.log).toMatchObject([{ points: 3 }])
  world.run(unsettleJob, { jobId })
  expect(balances()).toEqual([10_001, 10_000])
  world.run(returnAdvance, { jobId })
  expect(balances()).toEqual([0, 0])
  world.run(deleteCrew, { crewId: world.crewId })
  expect(job()).toMatchObject({ status: 'accepted', crewId: partnerId, partnerIds: [] })
})

it('takes a person as client and a crew as target', () => {
  const { world, jobId, terms } = setUp()
  const clientPersonId = world.run(createNpc, { name: 'Idris' })
  const fields = { clientId: null, clientPersonId, targetId: null, targetCrewId: world.crewId }
  expect(() => world.run(editJob, { jobId, fields })).toThrow('both on the job and its target')
  world.run(editJob, { jobId, fields: { ...fields, targetCrewId: world.addCrew('Mob') } })
  world.run(settleJob, terms())
  expect(world.whole.ledger.get(`${world.crewId}.0`)!.entries).toMatchObject([
    { origin: { partyId: clientPersonId } },
  ])
})
