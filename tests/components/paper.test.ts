import { mount } from '@vue/test-utils'
import { expect, it } from 'vitest'
import { CATALOG, type DocumentKind } from '@renderer/print/documents/catalog'
import { editionFor, type Reader } from '@renderer/print/edition'
import { spansOf, textOf } from '@renderer/print/layout/cells'
import PaperSheet from '@renderer/print/layout/PaperSheet.vue'
import { usePages } from '@renderer/stores/pages'
import { sampleCampaign } from '@resources/sample'
import type { WholeCampaign } from '@shared/campaign/state'
import { centered, right, rowsOf } from '@shared/core/text/sheet'
import { addGear } from '@shared/gear/commands/gear'
import { createJob } from '@shared/jobs/commands/jobs'
import { addEntry } from '@shared/money/commands/entries'
import { addPagePicture, createPage, writePage } from '@shared/notes/commands/pages'
import { pictureText } from '@shared/notes/markdown/pictures'
import { createShip } from '@shared/ships/commands/ships'
import { createFaction } from '@shared/standing/commands/factions'
import { setReputation } from '@shared/standing/commands/reputation'
import { mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

/** Gives a way to lay out any document, about all of its subjects. */
async function printer(whole: WholeCampaign) {
  const { campaign } = await mountScreen(whole, () => null)
  await usePages().loaded()
  return async (kind: DocumentKind, reader: Reader = 'gm', month = whole.campaign.month) => {
    const edition = editionFor(campaign.state, reader)
    const chosen = new Set(CATALOG[kind].subjects(edition).map(({ id }) => id))
    const { title, parts } = CATALOG[kind].compose(edition, chosen, month)
    let html = ''
    for (const part of parts) html += mount(PaperSheet, { props: { sheet: await part.make() } }).html()
    const text = html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ')
    return { title, names: parts.map(({ name }) => name), html, text }
  }
}

it('prints zero and less as they are', async () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Wrecks', [{ name: 'Judge', lc: 0 }, {}])
  const factionId = table.run(createFaction, { name: 'Port Watch', visibility: 'open' })
  table.run(setReputation, { crewId, factionId, value: 0, note: '', shared: false })
  table.run(createFaction, { name: 'Strangers' })
  table.run(addGear, { crewId, name: 'Warhead', lc: 0, quantity: 1 })
  table.edit((tx) => void tx.patch('crews', crewId, { lost: { hp: 35, fp: 10, sp: 0 } }))
  const print = await printer(table.whole)

  const { text } = await print('crews', 'player')
  for (const each of ['HP −5 / 30', 'FP 0 / 10', 'Fund $0.00', 'Port Watch 0 Neutral', 'Warhead 0 Judge'])
    expect(text).toContain(each)
  expect(text).toContain('Judge 10 10 10 10 10 10 5 5 0 0')
  expect((await print('reputation')).text).toMatch(/Port Watch Other 0 Neutral Strangers Other $/)
})

it('runs a statement from the opening balance to the closing one', async () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Traders')
  table.run(addEntry, { crewId, cents: 100_000, note: 'Stake' })
  table.edit((tx) => tx.updateCampaign((campaign) => void (campaign.month = 1)))
  table.run(addEntry, { crewId, cents: -25_050, category: 'Fuel', note: 'Refill' })
  table.run(addEntry, { crewId, cents: 4000, category: 'Fuel', note: 'Refund' })
  const print = await printer(table.whole)

  const { text } = await print('statement')
  expect(text).toContain(
    'Opening balance $1,000.00 Refill Fuel −$250.50 $749.50 Refund Fuel $40.00 $789.50 Closing balance $789.50',
  )
  expect(text).toContain('Spending by category Category Total Fuel $250.50')
  expect((await print('statement', 'gm', 0)).text).toContain(
    'Opening balance $0.00 Stake Uncategorized $1,000.00 $1,000.00',
  )
})

it('puts the save, the hull lines and the twelve triggers on a morale card', async () => {
  const table = new TestCampaign()
  table.run(createShip, { name: 'Corsair', maxHull: 250, crewId: null, heads: 20, willBonus: 3 })
  const { text } = await (await printer(table.whole))('ship')
  for (const each of [
    'd20+3',
    'Hull 250 / 250',
    'At 62',
    '1 First shot fired 10',
    '12 10% hull (derelict) 16',
  ])
    expect(text).toContain(each)
})

it('briefs the players on an Open job in full, a Known one by name, and a Secret one not at all', async () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Kites')
  const clientId = table.run(createFaction, { name: 'Zebra', coverName: 'The Firm', visibility: 'known' })
  table.run(createJob, {
    name: 'Night run',
    crewId,
    clientId,
    rewardCents: 50_000,
    deadline: { month: 0, day: 9 },
  })
  table.run(createJob, { name: 'Rumor', visibility: 'known', rewardCents: 77_700 })
  table.run(createJob, { name: 'Ambush' })
  const { names, text, html } = await (await printer(table.whole))('job', 'player')
  expect(names).toEqual(['Rumor', 'Night run'])
  expect(text).toMatch(/Reward \$500\.00.*Client The Firm.*Crew Kites.*Deadline.*January/)
  expect(html).not.toMatch(/Zebra|777|Ambush/)
})

it('hands out a page with its pictures, tables and tasks, and without what is secret', async () => {
  const table = new TestCampaign()
  const pageId = table.run(createPage, { name: 'Map' })
  const [open, hidden] = ['AAAA', 'BBBB'].map((data) =>
    table.run(addPagePicture, { pageId, image: `data:image/png;base64,${data}` }),
  )
  const text = `${pictureText(open!, 'Chart')}\n\n| A |\n|---|\n| b |\n\n- [x] Go\n\n%%Zebra ${pictureText(hidden!, 'Zebra')}%%`
  table.run(writePage, { pageId, text })
  const print = await printer(table.whole)

  const { html } = await print('page', 'player')
  for (const each of ['base64,AAAA', '<table', 'type="checkbox"']) expect(html).toContain(each)
  expect(html).not.toMatch(/Zebra|BBBB/)
  expect((await print('page')).html).toMatch(/Zebra[^]*BBBB/)
})

it('says why a page that names a secret cannot be handed out', async () => {
  const table = new TestCampaign()
  table.run(createFaction, { name: 'Zebra' })
  table.run(createPage, { name: 'Letter', text: 'Beware the zebras.' })
  await expect((await printer(table.whole))('page', 'player')).rejects.toThrow(
    '“Letter” is held back. It gives away a secret about Zebra.',
  )
})

it('keeps a Secret page’s title out of a player edition’s file name, unless it is that page’s handout', async () => {
  const table = new TestCampaign()
  table.run(createPage, { name: 'Nightfall', text: 'At dusk.' })
  table.run(createJob, { name: 'Prepare for Nightfall', visibility: 'open' })
  const print = await printer(table.whole)
  expect(JSON.stringify(await print('job', 'player'))).not.toContain('Nightfall')
  expect((await print('page', 'player')).title).toBe('Nightfall')
})

it('gathers the sample’s prep, and makes a card for each prepared foe', async () => {
  const sample = sampleCampaign('sample')
  const print = await printer(sample)
  const [prepared] = sample.preparedEncounters.values()
  const [goal] = sample.goals.values()
  const { text } = await print('prep')
  for (const each of ['Refit, and argue', prepared!.name, goal!.name, 'Due in 30 days'])
    expect(text).toContain(each)
  expect((await print('opposition')).text).toContain(`Opposition card · ${prepared!.name}`)
})

it('widens a column for its longest amount, and joins small numbers only when asked', () => {
  const list = {
    title: '',
    columns: [{ label: 'Who' }, centered('A', 9), centered('B', 9), right('Owed', 20)],
    rows: rowsOf([['Ada', '', '−2', '−$999,999,999,999.99']]),
  }
  expect(spansOf(list, false).map(({ width }) => width)).toEqual([undefined, 9, 9, 38])
  const cells = spansOf(list, true).map((span) => textOf(list.rows[0]!, span).replaceAll(' ', ''))
  expect(cells).toEqual(['Ada', '·\t−2', '−$999,999,999,999.99'])
})
