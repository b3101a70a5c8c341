import { expect, test } from 'vitest'
import { grantLicense, revokeLicense } from '@shared/gear/commands/licenses'
import { createJob } from '@shared/jobs/commands/jobs'
import SettleDialog from '@renderer/features/jobs/SettleDialog.vue'
import RenewDialog from '@renderer/features/licenses/RenewDialog.vue'
import { mountDialog } from '../support/mount'
import { World } from '../support/world'

test('the outcome changes only the figures that the GM has not typed', async () => {
  const world = new World()
  const jobId = world.run(createJob, { name: 'Heist', crewId: world.crewId, rewardCents: 100_000, xp: 3 })
  const page = await mountDialog(world.whole, SettleDialog, { job: world.state.jobs.get(jobId) })
  const figures = () => ['Pay', 'Pay out in shares', 'XP'].map((label) => page.field(label).value)
  await page.fill('Pay', '400')
  await page.fill('Pay out in shares', '100')
  await page.choose('Outcome', 'Failed')
  expect(figures()).toEqual(['$400.00', '$100.00', '0'])
  await page.choose('Outcome', 'Succeeded')
  expect(figures()).toEqual(['$400.00', '$100.00', '3'])
})

test('a license is renewed from the fund that is picked', async () => {
  const world = new World().fund(10_000)
  const crewId = world.addCrew('Penniless')
  const licenseId = world.run(grantLicense, { name: 'Pass', holderId: world.member(0), lc: 1, feeCents: 500 })
  world.run(revokeLicense, { licenseId })
  const page = await mountDialog(world.whole, RenewDialog, {
    license: world.state.licenses.get(licenseId),
    crewId,
  })
  await page.choose('Paid by', 'Crew')
  page.field('Paid by').form!.requestSubmit()
  await page.settle()
  expect(page.campaign.state.funds.get(world.crewId)!.balance).toBe(9500)
})
