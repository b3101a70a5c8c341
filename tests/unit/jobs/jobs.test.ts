import { expect, it } from 'vitest'
import { deleteCrew } from '@shared/crews/commands/crews'
import { deleteFaction, tieFactions } from '@shared/standing/commands/factions'
import { rollImpression } from '@shared/appearance/commands/impression'
import { createJob, editJob, setJobStatus } from '@shared/jobs/commands/jobs'
import { settleJob } from '@shared/jobs/commands/settlement'
import { applyChanges, invert } from '@shared/campaign/state'
import { usualTerms } from '@shared/jobs/jobs'
import { World } from '../../support/world'

function setUp() {
  const world = new World([{ count: 3 }])
  const [clientId, targetId] = [world.faction('Client', 4), world.faction('Target', null, 'authority')]
  const fields = { crewId: world.crewId, clientId, targetId, rewardCents: 100_000, xp: 3 }
  const jobId = world.run(createJob, { name: 'Heist', ...fields })
  const job = () => world.state.jobs.get(jobId)!
  const terms = (succeeded = true) => ({ jobId, succeeded, ...usualTerms(job(), succeeded) })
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
  expect(job()).toMatchObject({ status: 'succeeded', settlement: { sharedCents: 9999, clientChange: 1 } })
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
