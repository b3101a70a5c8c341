import { expect, it } from 'vitest'
import CalendarScreen from '@renderer/features/calendar/CalendarScreen.vue'
import NewEventDialog from '@renderer/features/calendar/NewEventDialog.vue'
import PassTimeDialog from '@renderer/features/calendar/PassTimeDialog.vue'
import { createJob } from '@shared/jobs/commands/jobs'
import { mountDialog, mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

function withDeadline() {
  const table = new TestCampaign()
  table.run(createJob, { name: 'Deliver the pod', deadline: { month: 0, day: 19 } })
  return table
}

it('shows what will happen, and passes time to the next thing due', async () => {
  const table = withDeadline()
  const crewId = table.addCrew('Lancers', [{}, {}])
  table.edit((tx) => tx.patch('crews', crewId, { lost: { hp: 4, fp: 0, sp: 0 } }))
  const page = await mountDialog(table.whole, PassTimeDialog)
  await page.fill('Days', '20')
  expect(page.text()).toMatch(/Lancers: \+4 HP.*Deliver the pod.*Will be missed/)
  await page.click('To the next thing due')
  expect(page.text()).not.toContain('Will be missed')
  await page.click('Pass 18 days')
  expect(page.campaign.state.campaign.today).toEqual({ month: 0, day: 19 })
})

it('passes no time while the days are refused', async () => {
  const page = await mountDialog(withDeadline().whole, PassTimeDialog)
  await page.fill('Days', '0')
  await page.click('Pass 1 day')
  expect(page.alerts().join()).toContain('Type a number from 1')
  expect(page.campaign.state.campaign.today).toEqual({ month: 0, day: 1 })
})

it('adds an event that repeats, from a typed date', async () => {
  const page = await mountDialog(withDeadline().whole, NewEventDialog, { date: { month: 0, day: 1 } })
  await page.fill('Name', 'Payday')
  await page.fill('Date', '31st')
  await page.choose('Repeats', 'By the month')
  await page.fill('Months apart', '2')
  await page.click('Add event')
  expect([...page.campaign.state.calendarEvents.values()]).toMatchObject([
    {
      name: 'Payday',
      date: { month: 0, day: 31 },
      repeat: { every: 2, unit: 'month' },
      visibility: 'secret',
    },
  ])
})

it('draws a deadline in its own month only', async () => {
  const page = await mountScreen(withDeadline().whole, CalendarScreen, {}, '/calendar')
  expect(page.text()).toContain('Deliver the pod')
  await page.click('Next month')
  expect(page.text()).toContain('Upkeep for February 2400')
  expect(page.text()).not.toContain('Deliver the pod')
})
