import { expect, test, vi } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { agendaOf } from '@shared/campaign/agenda'
import { registry } from '@shared/campaign/registry'
import { deletePages, prepareSession } from '@shared/notes/commands/pages'
import { lastDayOf } from '@shared/time/dates'
import { dueBetween, inOrder } from '@shared/time/due'
import OverviewScreen from '@renderer/features/overview/OverviewScreen.vue'
import { workedExample } from '../support/money'
import { mountScreen } from '../support/mount'

const sample = sampleCampaign('sample')

async function desk(whole: typeof sample) {
  const page = await mountScreen(whole, OverviewScreen)
  const panel = (title: string) => page.wrapper.find(`section[aria-label="${title}"]`)
  const shows = (title: string, text: string | RegExp) =>
    vi.waitFor(() => expect(panel(title).text()).toMatch(text), 10_000)
  return { page, panel, shows }
}

test('the Overview shows the party, its jobs, the fullest clocks and what is due', async () => {
  const { shows } = await desk(sample)
  await shows('The Magpies', 'On the way to Halcyon Station')
  await shows('Jobs in hand', 'due in 13 days')
  await shows('Clocks near full', /The solar storm arrives.*Seize the tug/)
  await shows('Coming up', /Dawn raid on the berths.*In 6 days/)
  await shows('Needs you', 'Illegal gear: Breaching charge')
})

test('it shows the latest prep page, and the one before once that is deleted', async () => {
  const { page, shows } = await desk(sample)
  await shows('Prepared', /Prep for session 7.*The Magpies have the last position/)
  const pageId = await page.campaign.dispatch(prepareSession, { session: 8 })
  await shows('Prepared', 'Prep for session 8')
  await page.campaign.dispatch(deletePages, { pageIds: [pageId] })
  await shows('Prepared', 'Prep for session 7')
  await page.campaign.travel('undo')
  await shows('Prepared', 'Prep for session 8')
})

test('a campaign of only crews and money is asked about no jobs, clocks or places', async () => {
  const { page, shows } = await desk(workedExample().table.whole)
  await shows('Coming up', /upkeep/i)
  await vi.waitFor(() => expect(page.wrapper.find('[aria-label^="Ledger of"] li').text()).toContain('$'))
  expect(page.text()).not.toMatch(/job|clock|place|location/i)
})

test('its agenda has all that the calendar has, but for the faction turn that comes with upkeep', () => {
  const { calendar, today } = sample.campaign
  const due = inOrder(dueBetween(registry, sample, today, lastDayOf(calendar, today.month + 1)))
  expect(agendaOf(sample)).toEqual(due.filter(({ kind }) => kind !== 'factionTurn'))
})
