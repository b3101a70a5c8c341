import { expect, it, vi } from 'vitest'
import { h, provide, shallowRef } from 'vue'
import { writeNote } from '@shared/campaign/commands/campaign'
import { archiveCrew, editCrew } from '@shared/crews/commands/crews'
import { startEncounter } from '@shared/encounter/commands/encounter'
import { createGoal, tickGoal } from '@shared/goals/commands/goals'
import { addEntry } from '@shared/money/commands/entries'
import { createFaction } from '@shared/standing/commands/factions'
import { createPage, editPage } from '@shared/notes/commands/pages'
import { addNotePicture } from '@shared/notes/commands/pictures'
import { pictureText } from '@shared/notes/markdown/pictures'
import { marksOf, newsSince } from '@shared/players/news'
import { useHeldBack } from '@renderer/features/players/public/heldBack'
import HeldBackNotice from '@renderer/features/players/public/HeldBackNotice.vue'
import PlayerView from '@renderer/features/players/public/PlayerView.vue'
import SecretsDialog from '@renderer/features/players/public/SecretsDialog.vue'
import SecretRolls from '@renderer/features/presenting/public/SecretRolls.vue'
import PlayerApp from '@renderer/player/PlayerApp.vue'
import { HELD_BACK } from '@renderer/ui/heldBack'
import HeldBack from '@renderer/ui/HeldBack.vue'
import { mountDialog, mountScreen } from '../support/mount'
import { forPlayers } from '../support/players'
import { TestCampaign } from '../support/testCampaign'

function withSecret() {
  const table = new TestCampaign()
  table.addCrew('Ястребы', [{ name: 'Ada' }, {}])
  table.run(createFaction, { name: 'Zebra' })
  table.run(writeNote, { note: 'A zebra crossing', shared: true })
  return table
}

it('leaves the player view only when the word is typed', async () => {
  const page = await mountScreen(withSecret().whole, PlayerView)
  await page.campaign.setPlayerView(true)
  await page.click('Leave player view')
  for (const text of ['', ' ', 'leav']) {
    await page.type(/leave/, text)
    await page.press('Enter')
    expect(page.campaign.playerView).toBe(true)
  }
  await page.type(/leave/, 'Leave')
  await page.press('Enter')
  expect(page.campaign.playerView).toBe(false)
})

it('opens a sheet by its address, and drops it once the crew is Secret', async () => {
  const { whole } = withSecret()
  const page = await mountScreen(whole, PlayerView, {}, `/players/crews/${encodeURIComponent('ястребы')}`)
  expect(page.text()).toContain('Roster')
  const [crewId] = whole.crews.keys()
  await page.campaign.dispatch(editCrew, { crewId: crewId!, fields: { visibility: 'secret' } })
  await page.settle()
  expect(page.text()).not.toMatch(/Ястребы|Ada|zebra/i)
})

it('releases held-back text from the list, and reveals a record', async () => {
  const table = withSecret()
  const page = await mountDialog(table.whole, SecretsDialog)
  const told = () => JSON.stringify(forPlayers({ whole: { ...table.whole, ...page.campaign.state } }))
  await page.click('Show it')
  expect(page.text()).toContain('A zebra crossingJournal · It gives away a secret about Zebra.')
  await page.click('Release')
  expect(told()).toContain('A zebra crossing')
  await page.click('Hold back')
  expect(told()).not.toMatch(/zebra/i)

  const again = await mountDialog(table.whole, SecretsDialog)
  await again.choose('Visibility of Zebra', 'Known')
  expect([...again.campaign.state.factions.values()][0]!.visibility).toBe('known')
})

it('opens on the latest recap that is shared', async () => {
  const table = withSecret()
  const pageIds = ['We sailed.', 'We sank.', 'We were betrayed.'].map((text, index) =>
    table.run(createPage, { name: `Recap ${index + 1}`, text }),
  )
  for (const pageId of pageIds.slice(0, 2)) table.run(editPage, { pageId, visibility: 'open' })
  const recaps = pageIds.map((pageId, index) => ({ session: index + 1, pageId }))
  table.edit((tx) => tx.updateCampaign((campaign) => (campaign.recaps = recaps)))
  const page = await mountScreen(table.whole, PlayerView)
  expect(page.text()).toMatch(/Recap 2We sank\.\s*Recap 1/)
  expect(page.text()).not.toMatch(/Recap 3|betrayed/)
})

it('lists pages with the records, and shares one', async () => {
  const table = withSecret()
  table.run(createPage, { name: 'Rumors' })
  const page = await mountDialog(table.whole, SecretsDialog)
  expect(page.text()).not.toContain('All but secret passages')
  await page.choose('Visibility of Rumors', 'Open')
  expect(page.text()).toContain('All but secret passages')
})

it('opens the journal on the story, with the bookkeeping one click away', async () => {
  const table = withSecret()
  table.run(addEntry, { crewId: [...table.whole.crews.keys()][0]!, cents: 700 })
  const page = await mountScreen(table.whole, PlayerView, {}, '/players/journal')
  expect(page.text()).toContain('was formed')
  expect(page.text()).not.toContain('received $7.00')
  await page.click('Show rolls and bookkeeping')
  expect(page.text()).toContain('received $7.00')
})

it('offers to reveal a Secret crew that is in the fight', async () => {
  const table = withSecret()
  const crewId = table.addCrew('Thugs', [{}, {}])
  table.run(editCrew, { crewId, fields: { visibility: 'secret' } })
  table.run(startEncounter, { crewIds: [...table.whole.crews.keys()] })
  const page = await mountScreen(table.whole, SecretRolls)
  await page.click('Reveal Thugs')
  expect(page.campaign.state.crews.get(crewId)!.visibility).toBe('known')
  expect(page.text()).not.toContain('Reveal')
})

const heldBack = (text: () => string) => ({
  setup() {
    provide(HELD_BACK, { useHeldBack, notice: HeldBackNotice })
    return () => h(HeldBack, { text: text() })
  },
})

it('follows a held-back text as it is reworded, emptied and typed again', async () => {
  const text = shallowRef('A zebra')
  const page = await mountScreen(
    withSecret().whole,
    heldBack(() => text.value),
  )
  for (const typed of ['A zebra', 'A horse', 'Zebras', '', 'A zebra']) {
    text.value = typed
    await vi.waitFor(() => expect(page.text().includes('is held back')).toBe(/zebra/i.test(typed)))
  }
})

it('says beside a text that it is held back, until it is released, and again after Undo', async () => {
  const page = await mountScreen(
    withSecret().whole,
    heldBack(() => 'Two zebras %%and a lion%%'),
  )
  await vi.waitFor(() => expect(page.text()).toContain('It gives away a secret about Zebra.'))
  await page.click('Release')
  expect([...page.campaign.state.releases.values()].map(({ text }) => text)).toEqual(['Two zebras'])
  expect(page.text()).not.toContain('is held back')
  await page.campaign.travel('undo')
  await page.settle()
  expect(page.text()).toContain('is held back')
})

it.each([
  ['/journal', true],
  ['/journal', false],
  ['/notes/charts', true],
  ['/notes/charts', false],
])('draws a web link at %s as plain words only in the player window (%s)', async (address, presented) => {
  const table = withSecret()
  const link = 'See [the chart](https://example.com/chart).'
  table.run(writeNote, { note: link, shared: true })
  table.run(editPage, { pageId: table.run(createPage, { name: 'Charts', text: link }), visibility: 'open' })
  const page = await mountScreen(table.whole, PlayerApp, { state: forPlayers(table), address, presented })
  expect(page.text()).toContain('See the chart.')
  expect(document.querySelectorAll('[role=link][data-tip^="https:"]')).toHaveLength(presented ? 0 : 1)
})

it('marks the journal lines that are new since the last published page', async () => {
  const table = withSecret()
  const write = (note: string) => table.run(writeNote, { note, shared: true })
  write('We waited.')
  const marks = marksOf(forPlayers(table))
  ;['We waited.', 'We sailed.'].forEach(write)
  const state = forPlayers(table)
  await mountScreen(table.whole, PlayerApp, { state, address: '/journal', news: newsSince(marks, state) })
  const lines = [...document.querySelectorAll('main li')].map((each) => each.textContent!.trim())
  expect(lines.filter((line) => /^We|New$/.test(line))).toEqual([
    'We sailed.New',
    'We waited.New',
    'We waited.',
  ])
})

it('shows the past of a revealed record from the list', async () => {
  const table = withSecret()
  const goalId = table.run(createGoal, { name: 'Doom' })
  table.run(tickGoal, { goalId, change: 1 })
  const page = await mountDialog(table.whole, SecretsDialog)
  const offers = () => document.querySelectorAll('[aria-label^="Show its past"]').length
  expect(offers()).toBe(0)
  await page.choose('Visibility of Doom', 'Open')
  expect(offers()).toBe(1)
  await page.click('Show its past: Doom')
  expect(page.text()).toContain('Showed the players the past of Doom.')
  expect(offers()).toBe(0)
})

it('says in the list by what name the players know each record', async () => {
  const table = withSecret()
  table.run(createGoal, { name: 'Ruin', coverName: 'Rumblings', visibility: 'known' })
  table.run(createFaction, { name: 'Okapi', visibility: 'secret' })
  table.run(createGoal, { name: 'Okapi rises', visibility: 'open' })
  const page = await mountDialog(table.whole, SecretsDialog)
  await page.settle()
  expect(page.text()).toMatch(/as “A goal”.*No figures, as “Rumblings”/)
})

it('draws the picture of a shared journal note', async () => {
  const table = withSecret()
  const image = 'data:image/png;base64,AAAA'
  table.run(writeNote, { note: pictureText(table.run(addNotePicture, { image }), 'A map'), shared: true })
  await mountScreen(table.whole, PlayerView, {}, '/players/journal')
  expect(document.querySelector('img[alt="A map"]')?.getAttribute('src')).toBe(image)
})

it('opens the players’ ledger on the party’s fund, not an archived crew’s', async () => {
  const table = new TestCampaign()
  table.addCrew('Kites')
  table.run(archiveCrew, { crewId: table.addCrew('Axes'), archived: true })
  await mountScreen(table.whole, PlayerApp, { state: forPlayers(table), address: '/ledger' })
  expect(document.querySelector('main h1')?.textContent).toBe('Kites')
})
