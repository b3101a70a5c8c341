import { expect, test } from 'vitest'
import { grantLicense, revokeLicense } from '@shared/gear/commands/licenses'
import { createJob } from '@shared/jobs/commands/jobs'
import SettleDialog from '@renderer/features/jobs/SettleDialog.vue'
import RenewDialog from '@renderer/features/licenses/RenewDialog.vue'
import { mountDialog, mountScreen } from '../support/mount'
import { World } from '../support/world'
import { createCrew } from '@shared/crews/commands/crews'
import JobsScreen from '@renderer/features/jobs/JobsScreen.vue'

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

test('a job is overdue once its day has ended, until it is settled', async () => {
  const world = new World()
  const { crewId } = world
  const jobId = world.run(createJob, { name: 'Deliver', crewId, deadline: world.state.campaign.today })
  const page = await mountScreen(world.whole, JobsScreen)
  expect(page.text()).not.toContain('Overdue')
  await page.campaign.dispatch({ run: (tx) => tx.updateCampaign(({ today }) => today.day++) }, null)
  await page.settle()
  expect(page.text()).toContain('Overdue')
  await page.click('Settle')
  await page.click('Settle job')
  expect(page.campaign.state.jobs.get(jobId)!.status).toBe('succeeded')
  expect(page.text()).not.toContain('Overdue')
})

test('a job is haggled over by keyboard, and half of the agreed reward is advanced', async () => {
  const world = new World()
  world.wear('professional')
  world.run(createJob, { name: 'Raid', crewId: world.crewId, rewardCents: 1_800_000, work: 'fighting' })
  const page = await mountScreen(world.whole, JobsScreen)
  await page.click('Haggle')
  await page.type('Your dice', '11')
  await page.press('Enter')
  expect(page.text()).toContain('The reward is $19,800.00.')
  expect(document.activeElement).toBe(page.button('Done'))
  await page.click('Done')
  await page.click('More for this job')
  await page.click(/^Pay an advance/)
  await page.click('Pay advance')
  expect(page.campaign.state.funds.get(world.crewId)!.balance).toBe(world.balance + 990_000)
})

test('a new job goes to the Party, whoever has the selected one', async () => {
  const world = new World()
  const crewId = world.run(createCrew, { name: 'Allies', role: 'allied' })
  world.run(createJob, { name: 'Escort', crewId })
  const page = await mountScreen(world.whole, JobsScreen)
  await page.click('New job')
  await page.type('Name', 'Heist')
  await page.press('Enter')
  expect([...page.campaign.state.jobs.values()].at(-1)).toMatchObject({ name: 'Heist', crewId: world.crewId })
})
