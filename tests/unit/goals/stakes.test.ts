import { expect, it } from 'vitest'
import { createGoal, resolveGoal, restartGoal, tickGoal } from '@shared/goals/commands/goals'
import { stakeJob } from '@shared/goals/commands/stakes'
import { createJob, deleteJob } from '@shared/jobs/commands/jobs'
import { settleJob, unsettleJob } from '@shared/jobs/commands/settlement'
import { TestCampaign } from '../../support/testCampaign'

function staked(filled: number, change: number) {
  const test = new TestCampaign()
  const jobId = test.run(createJob, { name: 'Heist', crewId: test.addCrew('Mob', [{}, {}]) })
  const goalId = test.run(createGoal, { name: 'Coup', segments: 6, filled })
  test.run(stakeJob, { goalId, jobId, change })
  const settle = (succeeded = true) =>
    test.run(settleJob, { jobId, succeeded, payCents: 0, xp: 0, clientChange: 0, targetChange: 0 })
  return { test, jobId, goalId, settle, filled: () => test.whole.goals.get(goalId)!.filled }
}

it.each([
  [1, 2, 3],
  [3, -2, 1],
  [5, 2, 6],
  [1, -2, 0],
])('from %i, a success worth %i leads to %i, and unsettling leads back', (from, change, to) => {
  const { test, jobId, settle, filled } = staked(from, change)
  for (let again = 0; again < 2; again++) {
    settle()
    expect(filled()).toBe(to)
    test.run(unsettleJob, { jobId })
    expect(filled()).toBe(from)
  }
  settle(false)
  test.run(unsettleJob, { jobId })
  expect(filled()).toBe(from)
})

it('takes back only the job’s own segments', () => {
  const { test, jobId, goalId, settle, filled } = staked(1, 2)
  settle()
  expect(test.said).toContain('“Coup” advanced to 3 of 6, over the job “Heist”.')
  expect(() => test.run(stakeJob, { goalId, jobId, change: 3 })).toThrow('is settled')
  test.run(tickGoal, { goalId, change: 1 })
  test.run(unsettleJob, { jobId })
  expect(filled()).toBe(2)
})

it('leaves alone a goal that is over or has started again, and one whose job is deleted', () => {
  const { test, jobId, goalId, settle, filled } = staked(4, 2)
  settle()
  const settled = test.whole
  test.run(resolveGoal, { goalId, note: '', shared: false })
  test.run(unsettleJob, { jobId })
  expect(filled()).toBe(6)

  test.whole = settled
  test.run(restartGoal, { goalId })
  test.run(tickGoal, { goalId, change: 3 })
  test.run(unsettleJob, { jobId })
  expect(filled()).toBe(3)

  test.whole = settled
  test.run(deleteJob, { jobId })
  expect(filled()).toBe(6)
})
