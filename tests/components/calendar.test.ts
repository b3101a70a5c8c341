import { expect, it, vi } from 'vitest'
import { createGoal, resolveGoal } from '@shared/goals/commands/goals'
import { overruleTurn } from '@shared/goals/commands/turn'
import CalendarScreen from '@renderer/features/calendar/CalendarScreen.vue'
import NewEventDialog from '@renderer/features/calendar/NewEventDialog.vue'
import PassTimeDialog from '@renderer/features/calendar/PassTimeDialog.vue'
import { createJob } from '@shared/jobs/commands/jobs'
import { closeMonths } from '@shared/money/commands/close'
import { resetUpkeep } from '@shared/money/commands/preview'
import { addEvent } from '@shared/time/commands/events'
import { goOn, passTime } from '@shared/time/commands/pass'
import EventDialog from '@renderer/features/calendar/EventDialog.vue'
import MonthGrid from '@renderer/ui/MonthGrid.vue'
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
  const days = page.wrapper.findComponent(MonthGrid).text()
  expect(days).toContain('Upkeep for February 2400')
  expect(days).not.toContain('Deliver the pod')
})

it('takes back what was decided on the way with the days, and by itself until they go on', async () => {
  const table = new TestCampaign()
  // Long notes make the undo history hold only the part of the goal that changed.
  const goalId = table.run(createGoal, { name: 'Blockade', pace: 'steady', notes: 'Long. '.repeat(900) })
  const { campaign } = await mountScreen(table.whole, CalendarScreen, {}, '/calendar')
  const start = campaign.state
  await campaign.dispatch(passTime, { until: { month: 1, day: 10 } })
  await campaign.dispatch(overruleTurn, { goalId, change: 3 })
  await campaign.travel('undo')
  expect(campaign.state.campaign.today).toEqual({ month: 0, day: 31 })

  for (const change of [2, 6]) await campaign.dispatch(overruleTurn, { goalId, change })
  await campaign.dispatch(resetUpkeep, { month: 0 })
  await campaign.dispatch(closeMonths, { month: 0, count: 1 })
  await campaign.dispatch(resolveGoal, { goalId, note: 'The port is shut.', shared: false })
  await campaign.dispatch(goOn, null)
  const end = campaign.state
  expect(end.campaign.today).toEqual({ month: 1, day: 10 })
  await campaign.travel('undo')
  expect([campaign.state, campaign.canUndo]).toEqual([start, false])
  await campaign.travel('redo')
  expect([campaign.state, campaign.canRedo]).toEqual([end, false])
})

it('never takes back other work with the days', async () => {
  const { campaign } = await mountScreen(withDeadline().whole, CalendarScreen, {}, '/calendar')
  await campaign.dispatch(passTime, { until: { month: 1, day: 10 } })
  const jobId = await campaign.dispatch(createJob, { name: 'Errand' })
  await campaign.dispatch(closeMonths, { month: 0, count: 1 })
  await campaign.travel('undo')
  expect([campaign.state.campaign.today.day, campaign.state.jobs.has(jobId)]).toEqual([31, true])
})

it('shows what links to an event, the outcome of a goal too', async () => {
  const table = new TestCampaign()
  const eventId = table.run(addEvent, { name: 'Election' })
  const goalId = table.run(createGoal, { name: 'Buy the votes', filled: 6 })
  table.run(resolveGoal, { goalId, note: `The [[Election^${eventId}]] is rigged.`, shared: false })
  expect(table.said[0]).toContain('The Election is rigged.')
  const page = await mountDialog(table.whole, EventDialog, { eventId })
  await vi.waitFor(() => expect(page.text()).toMatch(/Linked from\s*Buy the votes/))
})

it('shows the faction turn that will fill a clock', async () => {
  const table = new TestCampaign()
  table.run(createGoal, { name: 'Blockade', pace: 'steady', filled: 4 })
  const page = await mountDialog(table.whole, PassTimeDialog)
  await page.fill('Days', '40')
  expect(page.text()).not.toContain('Fills a clock')
  await page.fill('Days', '70')
  expect(page.text()).toMatch(/29 February.*The factions move\s*Fills a clock/)
})
