import { expect, it } from 'vitest'
import { payAdvance, returnAdvance } from '@shared/jobs/commands/advance'
import { haggle } from '@shared/jobs/commands/haggling'
import { createJob } from '@shared/jobs/commands/jobs'
import { settleJob, unsettleJob } from '@shared/jobs/commands/settlement'
import { editCrew } from '@shared/crews/commands/crews'
import { agreedCents, unpaidCents, usualTerms } from '@shared/jobs/jobs'
import { correctEntry, deleteEntry } from '@shared/money/commands/entries'
import { pageId } from '@shared/money/funds'
import { createNpc } from '@shared/people/commands/npcs'
import type { Visibility } from '@shared/players/kinds'
import { setCrewFaction } from '@shared/standing/commands/factions'
import { World } from '../../support/world'

function setUp(visibility: Visibility = 'open') {
  const world = new World()
  world.wear('professional')
  const [guild, navy] = [world.faction('Guild', 2), world.faction('Navy')]
  const clientPersonId = world.run(createNpc, { name: 'Quill', factionId: guild, visibility })
  const targetCrewId = world.addCrew('Patrol', [{}])
  world.run(setCrewFaction, { crewId: targetCrewId, factionId: navy })
  world.run(editCrew, { crewId: targetCrewId, fields: { visibility } })
  const parties = { crewId: world.crewId, clientPersonId, targetCrewId }
  const jobId = world.run(createJob, { name: 'Raid', work: 'fighting', rewardCents: 1_800_000, ...parties })
  const job = () => world.state.jobs.get(jobId)!
  const settle = () =>
    world.run(settleJob, { jobId, succeeded: true, ...usualTerms(world.state, job(), true) })
  const lastEntry = () => {
    const entry = world.whole.ledger.get(pageId(world.crewId, 0))!.entries.at(-1)!
    return { fundId: world.crewId, month: 0, entry }
  }
  return { world, jobId, job, settle, lastEntry, standings: () => [guild, navy].map(world.reputation) }
}

it('haggles with a person on the reputation with their faction', () => {
  const { world, jobId, job } = setUp()
  world.run(haggle, { jobId, typed: [9] })
  expect(agreedCents(job())).toBe(1_980_000)
})

it('moves the factions of a person who hires and of a crew that is aimed at, and back again', () => {
  const { world, jobId, settle, standings } = setUp()
  settle()
  expect(standings()).toEqual([3, -1])
  world.run(unsettleJob, { jobId })
  expect(standings()).toEqual([2, null])
})

it('does not give away the faction of a person or crew that is only Known', () => {
  const { settle, standings } = setUp('known')
  settle()
  expect(standings()).toEqual([2, null])
})

it('owes the rest of the reward after its advance is corrected or deleted in the ledger', () => {
  const { world, jobId, job, lastEntry } = setUp()
  world.run(payAdvance, { jobId, cents: 500_000 })
  world.run(correctEntry, { ...lastEntry(), fields: { cents: 50_000 } })
  expect(unpaidCents(job())).toBe(1_750_000)
  world.run(deleteEntry, lastEntry())
  expect(unpaidCents(job())).toBe(1_800_000)
  expect(() => world.run(returnAdvance, { jobId })).toThrow('No advance')
})

it('shows the pay as it is corrected in the ledger', () => {
  const { world, job, settle, lastEntry } = setUp()
  settle()
  world.run(correctEntry, { ...lastEntry(), fields: { cents: 180_000 } })
  expect(job().settlement?.payCents).toBe(180_000)
})
