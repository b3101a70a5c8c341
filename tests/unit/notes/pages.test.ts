import { expect, test } from 'vitest'
import { rewriteNote, startSession, writeNote } from '@shared/campaign/commands/campaign'
import { UNNAMED } from '@shared/campaign/words'
import { editCrew } from '@shared/crews/commands/crews'
import { packCrew } from '@shared/formats/crewFileContents'
import { unpackCrew } from '@shared/imports/commands/unpack'
import { backlinksOf } from '@shared/notes/backlinks'
import { moveFolder } from '@shared/notes/commands/folders'
import {
  addPagePicture,
  createPage,
  deletePages,
  editPage,
  prepareSession,
  writePage,
} from '@shared/notes/commands/pages'
import { addNotePicture } from '@shared/notes/commands/pictures'
import { linksIn, linkText } from '@shared/notes/markdown/links'
import { pictureText } from '@shared/notes/markdown/pictures'
import { pagesOf, pathOf } from '@shared/notes/pages'
import { suggestTargets } from '@shared/notes/suggestions'
import { nameLinks, plainLinks, storeLinks, targetsIn, wordedLinks } from '@shared/notes/targets'
import { createNpc, editNpc } from '@shared/people/commands/npcs'
import { moves } from '../../support/moves/notes'
import { play } from '../../support/play'
import { TestCampaign } from '../../support/testCampaign'

function notebook(seed?: number) {
  const table = new TestCampaign(seed)
  const pages = () => pagesOf(table.whole.pageIndex.values())
  const targets = () => targetsIn(table.state, pages())
  const add = (name: string, text = '', folder = '') =>
    table.run(createPage, { name, folder, text: storeLinks(text, targets()) })
  const backlinks = (id: string) => backlinksOf(table.state, pages(), id).map(({ name }) => name)
  const textOf = (id: string) => table.whole.pageTexts.get(id)!.text
  return { table, pages, targets, add, backlinks, textOf }
}

test('links follow renames, also one that was typed before its page existed', () => {
  const { table, targets, add, backlinks, textOf } = notebook()
  const crewId = table.addCrew('Magpies')
  const plot = add('Plot', '[[magpies]] owe [[Old Tom]]')
  const tom = add('Old Tom')
  table.run(editCrew, { crewId, fields: { name: 'Crows' } })
  table.run(editPage, { pageId: tom, name: 'Thomas' })
  expect(plainLinks(textOf(plot), targets())).toBe('Crows owe Thomas')
  expect(nameLinks(textOf(plot), targets())).toBe('[[Crows]] owe [[Old Tom]]')
  expect([backlinks(crewId), backlinks(tom)]).toEqual([['Plot'], ['Plot']])
})

test('a link to a deleted page leads to the page that is begun in its place', () => {
  const { table, add, backlinks } = notebook()
  const first = add('Quill')
  add('Plot', '[[Quill]]')
  table.run(deletePages, { pageIds: [first] })
  expect(backlinks(add('Quill'))).toEqual(['Plot'])
})

test('storing a text again does not point a deleted page’s link at a namesake', () => {
  const { table, targets, add, textOf } = notebook()
  const first = add('Quill')
  const text = textOf(add('Plot', '[[Quill]]'))
  add('Quill', '', 'Handouts')
  table.run(deletePages, { pageIds: [first] })
  expect(storeLinks(text, targets())).toBe(text)
})

test('among namesakes: an exact path, then the same folder, then the shortest path', () => {
  const { targets, add } = notebook()
  const [deep, near, far] = ['a/b/c', 'a/b', 'z'].map((folder) => add('Quill', '', folder))
  const find = (name: string, folder?: string) => targets().find({ id: null, name }, folder)?.id
  expect([
    find('A/B/quill.md', 'z'),
    find('Quill', 'a/b/c'),
    find('Quill'),
    find('c/Quill'),
    find('x/Quill'),
  ]).toEqual([near, deep, far, deep, undefined])
})

test('suggestions go by name and alias, whatever the accents', () => {
  const { table, targets, add } = notebook()
  add('Lissao')
  add('São Paulo')
  table.run(editPage, { pageId: add('Port'), aliases: ['Old Sao'] })
  expect(suggestTargets(targets(), 'sao').map(({ name }) => name)).toEqual(['São Paulo', 'Port', 'Lissao'])
})

test('backlinks hold links in notes and declared references', () => {
  const { table, add, backlinks } = notebook()
  const crewId = table.addCrew('Magpies', [{ name: 'Ada' }])
  const ada = table.roster(crewId)[0]!
  add('Plot', '[[Ada]]')
  table.run(editCrew, { crewId: table.addCrew('Rivals'), fields: { notes: `They hate ${linkText(ada)}` } })
  expect(backlinks(ada.id)).toEqual(['Plot', 'Rivals', 'Magpies'])
})

test('journal notes are counted for what they link to', () => {
  const { table, add } = notebook()
  const id = add('Quill')
  const note = linkText({ name: 'Quill', id })
  for (const each of [note, note + note]) table.run(writeNote, { note: each, shared: false })
  expect(table.said).toEqual(['QuillQuill'])
  expect(table.whole.journalLinks.get(id)?.count).toBe(2)
  for (const index of [2, 1]) table.run(rewriteNote, { pageId: '1', index, note: '', shared: false })
  expect(table.whole.journalLinks.size).toBe(0)
})

test('links in a crew file lead to the copies that it brings', () => {
  const { table, add } = notebook()
  const crewId = table.addCrew('Magpies', [{ name: 'Ada' }])
  const page = { id: add('Plot'), name: 'Plot' }
  table.run(editCrew, { crewId, fields: { notes: linkText(table.roster(crewId)[0]!) + linkText(page) } })
  const copyId = table.run({ run: (tx) => unpackCrew(tx, packCrew(table.whole, table.crew(crewId))) }, null)
  expect(linksIn(table.crew(copyId).notes).map(({ id }) => id)).toEqual([
    table.roster(copyId)[0]!.id,
    page.id,
  ])
})

test('typing writes only the text, and no journal line', () => {
  const { table, add } = notebook()
  const { changes, stepName } = table.apply(writePage, { pageId: add('Plot'), text: 'a' })
  expect(changes.map(({ collection }) => collection)).toEqual(['pageTexts'])
  expect(stepName).toEqual({ kind: 'pageEdited', title: 'Plot' })
})

test('a picture survives being cut and pasted, and goes when no page needs it', () => {
  const { table, add } = notebook()
  const [first, second] = [add('A'), add('B')]
  const text = pictureText(
    table.run(addPagePicture, { pageId: first, image: 'data:image/png;base64,AAAA' }),
    'Map',
  )
  table.run(writePage, { pageId: first, text })
  table.run(writePage, { pageId: first, text: '' })
  table.run(writePage, { pageId: second, text })
  table.run(deletePages, { pageIds: [first] })
  table.run(startSession, null)
  expect(table.whole.pictures.size).toBe(1)
  table.run(writePage, { pageId: second, text: '' })
  table.run(startSession, null)
  expect(table.whole.pictures.size).toBe(0)
})

test('a folder moves with its folders, and leaves one with a longer name', () => {
  const { table, pages, add } = notebook()
  for (const folder of ['Lore', 'Lore/Old', 'Lore2']) add('P', '', folder)
  table.run(moveFolder, { from: 'Lore', to: 'World / Lore' })
  expect([...pages().values()].map(pathOf).sort()).toEqual(['Lore2/P', 'World/Lore/Old/P', 'World/Lore/P'])
})

test('a game session has one prep page', () => {
  const { table } = notebook()
  expect(table.run(prepareSession, { session: 2 })).toBe(table.run(prepareSession, { session: 2 }))
})

test.each([1, 2, 3])('backlinks agree with reading every text, after random moves (seed %i)', (seed) => {
  const { table, pages, targets, textOf } = notebook(seed)
  table.addCrew('Magpies', [{ name: 'Ada' }])
  play(table, moves, 200)
  for (const { id } of targets().all()) {
    const linking = [...pages().values()].filter(
      (page) =>
        page.id !== id &&
        linksIn(textOf(page.id)).some((link) => targets().find(link, page.folder)?.id === id),
    )
    const found = backlinksOf(table.state, pages(), id).filter(({ kind }) => kind === 'pages')
    expect(found.map((each) => each.id).sort()).toEqual(linking.map((each) => each.id).sort())
  }
})

test('a picture in a record’s notes can move to another’s, and goes a session after the last one drops it', () => {
  const table = new TestCampaign()
  const picturesNextSession = () => {
    table.edit((tx) => tx.updateCampaign((campaign) => campaign.session++))
    return table.whole.pictures.size
  }
  const notes = pictureText(table.run(addNotePicture, { image: 'data:image/png;base64,AAAA' }), '')
  const first = table.run(createNpc, { name: 'Ona', notes })
  expect(picturesNextSession()).toBe(1)
  table.run(editNpc, { npcId: first, fields: { notes: '' } })
  const second = table.run(createNpc, { name: 'Vex', notes })
  expect(picturesNextSession()).toBe(1)
  table.run(editNpc, { npcId: second, fields: { notes: '' } })
  expect(picturesNextSession()).toBe(0)
})

test('keeps a picture for as long as a journal note shows it', () => {
  const table = new TestCampaign()
  const note = pictureText(table.run(addNotePicture, { image: 'data:image/png;base64,AAAA' }), 'Map')
  table.run(writeNote, { note, shared: false })
  expect(table.said).toEqual(['Map'])
  table.run(startSession, null)
  expect(table.whole.pictures.size).toBe(1)
  table.run(rewriteNote, { pageId: '1', index: 0, note: 'Lost it.', shared: false })
  expect(table.whole.pictures.size).toBe(1)
  table.run(startSession, null)
  expect(table.whole.pictures.size).toBe(0)
})

test('an embed in plain words leaves no mark behind', () => {
  const text = 'Go!\n![[Mill]]\n`![[Mill]]`'
  expect(plainLinks(text, { find: () => undefined })).toBe('Go!\nMill\n`![[Mill]]`')
  expect(wordedLinks(text, { name: () => UNNAMED })).toBe('Go!\nMill\n`![[Mill]]`')
})
