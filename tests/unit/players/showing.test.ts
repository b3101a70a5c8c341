import { expect, it } from 'vitest'
import { writeNote } from '@shared/campaign/commands/campaign'
import { editCrew } from '@shared/crews/commands/crews'
import { playerPageText } from '@shared/formats/playerPage'
import { addPagePicture, createPage, editPage, writePage } from '@shared/notes/commands/pages'
import { pictureText } from '@shared/notes/markdown/pictures'
import { mergeNpcs } from '@shared/people/commands/merge'
import { createNpc } from '@shared/people/commands/npcs'
import { marksOf, newsSince } from '@shared/players/news'
import { type Choice, spotOf } from '@shared/players/scene'
import { searcher } from '@shared/players/search'
import { createFaction } from '@shared/standing/commands/factions'
import { forPlayers, toldOf } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'

const spot = (table: TestCampaign, choice: Choice) => spotOf(choice, toldOf(table), table.whole)

it('finds a choice by the name that the players know, and never its Secret namesake’s', () => {
  const table = new TestCampaign()
  const [first, second] = [table.addCrew('Wolves'), table.addCrew('Wolves')]
  expect(spot(table, { path: 'crews', id: second })?.address).toBe('/crews/wolves.2')
  table.run(editCrew, { crewId: first, fields: { visibility: 'secret' } })
  expect(spot(table, { path: 'crews', id: first })).toBeNull()
  expect(spot(table, { path: 'crews', id: second })?.address).toBe('/crews/wolves')
  table.run(editCrew, { crewId: first, fields: { visibility: 'known', coverName: 'Strangers' } })
  expect(spot(table, { path: 'crews', id: first })).toMatchObject({ label: 'Strangers' })
  expect([spot(table, { path: 'web' }), spot(table, { path: 'fight' })]).toEqual([null, null])
})

it('follows a person through merges, and back when they are undone', () => {
  const table = new TestCampaign()
  const [first, second, third] = ['Ada', 'Bea', 'Cy'].map((name) =>
    table.run(createNpc, { name, visibility: 'open' }),
  ) as [string, string, string]
  const choice: Choice = { path: 'people', id: third }
  const before = table.whole
  table.run(mergeNpcs, { npcIds: [second, third] })
  expect(spot(table, choice)?.address).toBe('/people/bea')
  table.run(mergeNpcs, { npcIds: [first, second] })
  expect(spot(table, choice)?.address).toBe('/people/ada')
  table.edit((tx) => void tx.patch('npcs', first, { visibility: 'secret' }))
  expect(spot(table, choice)).toBeNull()
  expect(spotOf(choice, toldOf({ whole: before }), before)?.address).toBe('/people/cy')
})

it.each([{ visibility: 'secret' }, { visibility: 'known', coverName: 'The Mask' }] as const)(
  'does not follow a merge that would tell who someone is: %j',
  (fields) => {
    const table = new TestCampaign()
    const kept = table.run(createNpc, { name: 'Idris', visibility: 'open' })
    const id = table.run(createNpc, { name: 'Idris', ...fields })
    table.run(mergeNpcs, { npcIds: [kept, id] })
    expect(spot(table, { path: 'people', id })).toBeNull()
  },
)

it('shows a page or its picture only while the players have it', () => {
  const table = new TestCampaign()
  const pageId = table.run(createPage, { name: 'Map' })
  const [shown, hidden] = ['AAAA', 'BBBB'].map((data) =>
    table.run(addPagePicture, { pageId, image: `data:image/png;base64,${data}` }),
  ) as [string, string]
  table.run(writePage, { pageId, text: `${pictureText(shown, '')} %%${pictureText(hidden, '')}%%` })
  const choices: Choice[] = [{ path: 'notes', id: pageId }, { pictureId: shown }, { pictureId: hidden }]
  expect(choices.map((choice) => spot(table, choice))).toEqual([null, null, null])
  table.run(editPage, { pageId, visibility: 'open' })
  expect(choices.map((choice) => spot(table, choice))).toMatchObject([
    { address: '/notes/map' },
    { picture: ['pages', '0', 'pictures', '0'] },
    null,
  ])
})

it('marks what is new or changed since a page, and nothing for a secret', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Hawks')
  table.run(writeNote, { note: 'Rain.', shared: true })
  const marks = marksOf(forPlayers(table))
  table.run(createFaction, { name: 'Zebra', visibility: 'secret' })
  table.run(writeNote, { note: 'Snow.', shared: false })
  expect(newsSince(marks, forPlayers(table))).toEqual({ entries: {}, lines: [] })

  table.run(editCrew, { crewId, fields: { description: 'Smugglers' } })
  table.run(editPage, { pageId: table.run(createPage, { name: 'Map' }), visibility: 'open' })
  table.run(writeNote, { note: 'Rain.', shared: true })
  const state = forPlayers(table)
  expect(newsSince(marks, state)).toEqual({
    entries: { 'crews/hawks': 'Changed', 'notes/map': 'New' },
    lines: [state.journal.length - 1],
  })
})

it('searches names before texts, whatever the accents', () => {
  const table = new TestCampaign()
  table.addCrew('Hawks', [{ name: 'Zoë Ruiz' }])
  table.run(editPage, { pageId: table.run(createPage, { name: 'Zoe’s debt' }), visibility: 'open' })
  expect(searcher(forPlayers(table))('zoe').map(({ entry, excerpt }) => [entry.name, excerpt])).toEqual([
    ['Zoe’s debt', ''],
    ['Hawks', 'Zoë Ruiz'],
  ])
})

it('keeps any text inside the page’s data', () => {
  const table = new TestCampaign()
  table.addCrew('</script><!--<script>$&\u2028')
  const published = { state: forPlayers(table), news: null }
  const [, json] = /^<script [^>]+>([^<]*)<\/script><\/body>/.exec(playerPageText('', published))!
  expect(JSON.parse(json!)).toEqual(published)
})
