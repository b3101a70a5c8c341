import { expect, it } from 'vitest'
import { rollImpression } from '@shared/appearance/commands/impression'
import { DEFAULT_RULES } from '@shared/campaign/defaults'
import { haggle, overruleHaggling, rollReaction } from '@shared/jobs/commands/haggling'
import { createJob, setJobStatus } from '@shared/jobs/commands/jobs'
import { editReactionBand, setHagglingModifier } from '@shared/jobs/commands/rules'
import { agreedCents, usualTerms } from '@shared/jobs/jobs'
import { bandOf, totalOf } from '@shared/jobs/reactions'
import { World } from '../../support/world'

function setUp(styleId: string, reputation = 2) {
  const world = new World()
  world.wear(styleId)
  const clientId = world.faction('Client', reputation)
  const jobId = world.run(createJob, {
    name: 'Raid',
    crewId: world.crewId,
    clientId,
    work: 'fighting',
    rewardCents: 1_800_000,
  })
  return { world, jobId, clientId, job: () => world.state.jobs.get(jobId)! }
}

it('turns $18,000 into $19,800 for Professionals at +2 who roll 11, once', () => {
  const { world, jobId, job } = setUp('professional')
  world.run(haggle, { jobId, typed: [11] })
  expect(world.said).toEqual([
    'Crew haggled over the job “Raid” (11 + 2 reputation + 2 style = 15): $19,800.00, +10%.',
  ])
  expect(usualTerms(world.state, job(), true).payCents).toBe(1_980_000)
  expect(() => world.run(haggle, { jobId })).toThrow('once')
})

it('reads both ends of every band', () => {
  const totals = [-4, 3, 4, 6, 7, 9, 10, 12, 13, 15, 16, 18, 19, 30]
  expect(totals.map((total) => bandOf(DEFAULT_RULES, total))).toEqual(totals.map((_, index) => index >> 1))
})

it('bars the job after no deal, until the GM overrules it', () => {
  const { world, jobId, job } = setUp('ragtag', 0)
  world.run(setJobStatus, { jobId, status: 'accepted' })
  world.run(haggle, { jobId, typed: [5] })
  expect(job().status).toBe('offered')
  expect(() => world.run(setJobStatus, { jobId, status: 'accepted' })).toThrow('no deal')
  world.run(overruleHaggling, { jobId, change: -250_000 })
  world.run(setJobStatus, { jobId, status: 'accepted' })
  expect(agreedCents(job())).toBe(1_350_000)
})

it.each([
  [5, 13],
  [16, 7],
])('has a Freakish crew whose pitch shows %i haggle 10 into %i', (pitch, total) => {
  const { world, jobId } = setUp('freakish', 0)
  expect(() => world.run(haggle, { jobId })).toThrow('must pitch')
  const speaker = { crewId: world.crewId, personId: world.member(0) }
  world.run(rollImpression, { ...speaker, purpose: 'pitch', jobId, target: 10, typed: [pitch] })
  expect(totalOf(world.run(haggle, { jobId, typed: [10] }).terms)).toBe(total)
})

it('follows both tables as house rules', () => {
  const { world, jobId, job } = setUp('order')
  world.run(setHagglingModifier, { styleId: 'order', work: 'fighting', value: 5 })
  world.run(editReactionBand, { band: 6, start: 17, change: 1_000_000 })
  expect(() => world.run(editReactionBand, { band: 6, start: 16 })).toThrow('higher total')
  world.run(haggle, { jobId, typed: [10] })
  expect(agreedCents(job())).toBe(3_600_000)
})

it('adds reputation and no style to a plain reaction', () => {
  const { world, clientId } = setUp('professional', -3)
  world.run(rollReaction, { crewId: world.crewId, factionId: clientId, modifier: 1, typed: [11] })
  expect(world.said).toEqual(['The reaction of Client to Crew is poor (11 − 3 reputation + 1 modifier = 9).'])
})
