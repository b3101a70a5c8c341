// The names of Secret pages, and nicknames.
import { expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { writeNote } from '@shared/campaign/commands/campaign'
import { seededChance, Workbench } from '@shared/campaign/workbench'
import { createJob } from '@shared/jobs/commands/jobs'
import { createPage, deletePages, editPage, prepareSession } from '@shared/notes/commands/pages'
import { createNpc } from '@shared/people/commands/npcs'
import { releaseText } from '@shared/players/commands/secrets'
import { whyHeld } from '@shared/players/disclosure'
import { playerLister } from '@shared/players/listing'
import { createFaction } from '@shared/standing/commands/factions'
import { forPlayers, toldOf } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'

function setUp() {
  const table = new TestCampaign()
  const why = (text: string) => whyHeld(text, toldOf(table).disclosure)
  return { table, why, held: (...texts: string[]) => texts.filter(why) }
}

it('holds back a Secret page’s title, former title and other names, also once it is deleted', () => {
  const { table, held, why } = setUp()
  const pageId = table.run(createPage, { name: 'Operation Nightfall' })
  table.run(editPage, { pageId, name: 'The Betrayal', aliases: ['Zebra Protocol'] })
  const texts = ['After the betrayals', 'OPERATION NIGHTFALL began', 'a zebra protocol']
  expect(held(...texts, 'An operation at nightfall')).toEqual(texts)
  expect(why(texts[2]!)).toBe('It gives away a secret about The Betrayal (“Zebra Protocol”).')
  table.run(deletePages, { pageIds: [pageId] })
  expect(held(...texts)).toEqual(texts)
  table.run(createFaction, { name: 'Zebra Protocol Office', visibility: 'open' })
  expect(held(...texts)).toEqual(texts.slice(0, 2))
})

it('follows a page being made, shared and made Secret again, and can release the text', () => {
  const { table } = setUp()
  const text = 'We heard of Nightfall'
  table.run(writeNote, { note: text, shared: true })
  const list = playerLister()
  const isTold = () => list(table.whole).state.journal.some((line) => line.text === text)
  const pageId = table.run(createPage, { name: 'Nightfall' })
  expect(isTold()).toBe(false)
  table.run(editPage, { pageId, visibility: 'open' })
  expect(isTold()).toBe(true)
  table.run(editPage, { pageId, visibility: 'secret' })
  expect(isTold()).toBe(false)
  table.run(releaseText, { text })
  expect(isTold()).toBe(true)
})

it('holds back nothing for the GM’s pages about what the players know, or with a stock title', () => {
  const { table, held } = setUp()
  table.addCrew('Resolute’s Company')
  table.run(createNpc, { name: 'Vex Harlan', visibility: 'known' })
  table.run(createJob, { name: 'The Long Haul', visibility: 'open' })
  table.run(editPage, { pageId: table.run(createPage, { name: 'Sable' }), visibility: 'open' })
  table.run(prepareSession, { session: 3 })
  const titles = [
    'Resolute',
    'Harlan',
    'The Long Haul',
    'Sable',
    'March',
    'Rumors',
    'To do',
    '2024-05-01',
    'A',
  ]
  for (const name of titles) table.run(createPage, { name })
  expect(held(...titles, 'Session 3 recap')).toEqual([])
  expect(forPlayers(table).crews[0]!.name).toBe('Resolute’s Company')
})

it('holds back nothing of the sample for pages on ordinary topics', () => {
  const bench = new Workbench(sampleCampaign('sample'), seededChance(1))
  const titles =
    'Fuel Tavern Cargo Wages Repairs Weapons Armor Food Supplies Salvage Medicine Insurance Debts'
  for (const name of [...titles.split(' '), 'Licenses', 'Travel', 'Appearance', 'Investments', 'The Docks'])
    bench.run(createPage, { name })
  expect(toldOf(bench).held).toEqual([])
})

it('holds back any other title of one word in any letter case, unless an Open member has it as a trait', () => {
  const { table, held } = setUp()
  const skills = [{ name: 'Exotic Herbalism', level: 12, attribute: null }]
  const languages = [{ name: 'Elvish', level: 'native' as const, withheld: false }]
  table.addCrew('Kites', [{ skills, languages }])
  for (const name of ['Nightfall', 'lanterns', 'Herbalism', 'Elvish', 'X99', '黒手', 'The Traitor'])
    table.run(createPage, { name })
  const telling = ['at nightfall', 'NIGHTFALL', 'a lantern', 'an x99', '黒手党', 'find the traitor']
  expect(held(...telling, 'Exotic Herbalism', 'Elvish')).toEqual(telling)
})

it('holds back a nickname that is part of a name, and the name without it', () => {
  const { table, held } = setUp()
  table.run(createFaction, { name: 'Black Hand (“the Fingers”)' })
  table.run(createFaction, { name: 'Tharsis Combine, a.k.a. Dust Barons' })
  table.run(createFaction, { name: 'Operation "Nightfall"' })
  table.run(createFaction, { name: 'Smugglers’ and Traders’ League' })
  table.run(createNpc, { name: "Jim 'Doc' Doyle" })
  const telling = ['the black hand', 'The Fingers', 'Tharsis Combine', 'a dust baron', 'nightfall', 'Ask Doc']
  expect(held(...telling, 'An operation', 'a doc', 'and traders')).toEqual(telling)
})
