import { expect, it } from 'vitest'
import { createPage, deletePages, editPage, writePage } from '@shared/notes/commands/pages'
import { linksIn } from '@shared/notes/markdown/links'
import { pagesOf, pathOf } from '@shared/notes/pages'
import { targetsIn } from '@shared/notes/targets'
import { createNpc } from '@shared/people/commands/npcs'
import { importNotes, type NotesImport } from '@shared/vault/commands/importNotes'
import { turnPage } from '@shared/vault/commands/turnPage'
import { TestCampaign } from '../../support/testCampaign'
import { type Files, folderOf, importOf } from '../../support/vault'

const VAULT = {
  'npcs/Quill.md': '---\naliases: [Q]\n---\nLives in [[Sable]]. ![[face.png]] %%A spy.%%',
  'places/Sable.md': 'Home of [[Q]] and [[Old Tom]].',
  'face.png': 'face',
}

function imported() {
  const table = new TestCampaign()
  const bring = (files: Files, choices?: Partial<NotesImport>, name?: string) =>
    table.apply(importNotes, importOf(folderOf(files, name), choices))
  const pages = () => pagesOf(table.whole.pageIndex.values())
  const page = (name: string) => [...pages().values()].find((each) => each.name === name)!
  const text = (name: string) => table.whole.pageTexts.get(page(name).id)!.text
  const paths = () => [...pages().values()].map(pathOf).sort()
  const linked = (from: string) => linksIn(from).map((link) => targetsIn(table.state, pages()).find(link))
  bring(VAULT)
  return { table, bring, page, text, paths, linked }
}

it('brings pages in Secret, with their links, aliases and pictures', () => {
  const { table, page, text, linked } = imported()
  expect(page('Quill')).toMatchObject({ folder: 'npcs', visibility: 'secret', aliases: ['Q'] })
  expect(page('Quill').pictureIds).toEqual([...table.whole.pictures.keys()])
  expect(linked(text('Sable')).map((target) => target?.name)).toEqual(['Quill', undefined])
  expect(table.said).toEqual(['Imported the notes in “Vault”: 2 new pages, and 0 updated.'])
})

it('changes nothing when the same files come again, also under another name or in part', () => {
  const { table, bring, page } = imported()
  table.run(writePage, { pageId: page('Sable').id, text: 'Mine' })
  expect(bring(VAULT).changes).toEqual([])
  expect(bring(VAULT, {}, 'Vault (1)').changes).toEqual([])
  expect(bring({ 'Sable.md': VAULT['places/Sable.md'] }, {}, 'places').changes).toEqual([])
})

it('updates a text, and keeps the title, folder, aliases and visibility that the GM gave', () => {
  const { table, bring, page, text, paths } = imported()
  const own = { name: 'Mr Quill', folder: 'Fixers', visibility: 'open' as const }
  table.run(editPage, { pageId: page('Quill').id, ...own, aliases: ['Q', 'Boss'] })
  bring({ ...VAULT, 'npcs/Quill.md': '---\naliases: [Pen]\n---\nGone.' })
  expect(page('Mr Quill')).toMatchObject({ ...own, aliases: ['Boss', 'Pen'] })
  expect(text('Mr Quill')).toContain('Gone.')
  expect(paths()).toHaveLength(2)
})

it('follows a file that was moved, and replaces a picture that changed', () => {
  const { table, bring, paths } = imported()
  bring({ 'Sable.md': 'Moved', 'npcs/Quill.md': VAULT['npcs/Quill.md'], 'face.png': 'older' })
  expect(paths()).toEqual(['Sable', 'npcs/Quill'])
  expect([...table.whole.pictures.values()].at(-1)!.image).toContain(btoa('older'))
})

it.each([
  ['page', ['Mine']],
  ['file', ['Theirs']],
  ['both', ['Mine', 'Theirs']],
] as const)('asks about a page that changed on both sides, once: %s', (side, texts) => {
  const { table, bring, page, text, paths } = imported()
  table.run(writePage, { pageId: page('Sable').id, text: 'Mine' })
  const changed = { ...VAULT, 'places/Sable.md': 'Theirs' }
  expect(() => bring(changed)).toThrow('Choose which text of Sable')
  bring(changed, { sides: { 'places/Sable.md': side } })
  expect(
    paths()
      .slice(1)
      .map((path) => text(path.slice('places/'.length))),
  ).toEqual(texts)
  expect(bring(changed).changes).toEqual([])
})

it('keeps the name of a picture that could not be read', () => {
  const { table, text } = imported()
  const input = importOf(folderOf({ 'Map.md': '![](art/map.png)', 'art/map.png': 'broken' }, 'Maps'))
  table.run(importNotes, { ...input, pictures: input.pictures.map((each) => ({ ...each, image: null })) })
  expect(text('Map')).toBe('![[art/map.png]]')
})

it('leaves a deleted page out unless the GM wants it back', () => {
  const { table, bring, page, paths } = imported()
  table.run(deletePages, { pageIds: [page('Quill').id] })
  bring(VAULT)
  expect(paths()).toEqual(['places/Sable'])
  bring(VAULT, { restores: true })
  expect(table.whole.pictures.get(page('Quill').pictureIds![0]!)).toBeDefined()
})

it('never overwrites a page with a namesake from another vault unasked', () => {
  const { bring } = imported()
  expect(() => bring({ 'places/Sable.md': 'A horse', 'A.md': '', 'B.md': '' }, {}, 'Other')).toThrow('Choose')
})

it.each(['factions', 'npcs', 'places'] as const)(
  'turns a page into one of the %s, with its links',
  (into) => {
    const { table, bring, page, text, paths, linked } = imported()
    const { id } = page('Quill')
    table.run(turnPage, { pageId: id, into })
    const record = () => table.state[into].get(id)!
    expect(record()).toMatchObject({ name: 'Quill', visibility: 'secret', description: '' })
    expect(linked(text('Sable'))[0]).toEqual({ id, name: 'Quill', kind: into })
    expect(linked(record().notes)[0]?.name).toBe('Sable')
    expect(table.whole.pictures.size).toBe(1)

    bring({ ...VAULT, 'npcs/Quill.md': 'Left [[Sable]].' })
    expect(paths()).toEqual(['places/Sable'])
    expect(record().notes).toMatch(/^Left/)
  },
)

it('keeps a link that named a page by its folder before the page existed, when the page becomes a record', () => {
  const { table, text, linked } = imported()
  table.run(createPage, { name: 'Prep', text: 'Ask [[npcs/Tom]].' })
  const pageId = table.run(createPage, { name: 'Tom', folder: 'npcs' })
  table.run(turnPage, { pageId, into: 'npcs' })
  expect(linked(text('Prep'))).toEqual([{ id: pageId, name: 'Tom', kind: 'npcs' }])
})

it('leaves the players what they could read of a shared page that becomes a record', () => {
  const { table, page } = imported()
  const { id } = page('Quill')
  table.run(editPage, { pageId: id, visibility: 'open' })
  table.run(turnPage, { pageId: id, into: 'npcs' })
  expect(table.state.npcs.get(id)).toMatchObject({
    visibility: 'known',
    description: expect.stringMatching(/^Lives in/),
  })
  expect(table.state.npcs.get(id)!.description).not.toContain('spy')
})

it('gives such a record the words that the players read for its links, and no id', () => {
  const { table } = imported()
  table.run(createNpc, { name: 'Vex', visibility: 'known', coverName: 'the fixer' })
  table.run(createNpc, { name: 'Ona' })
  const pageId = table.run(createPage, { name: 'Dock', text: 'Run by [[Vex]] for [[Ona]].' })
  table.run(editPage, { pageId, visibility: 'open' })
  table.run(turnPage, { pageId, into: 'places' })
  expect(table.state.places.get(pageId)?.description).toBe('Run by the fixer for someone.')
})
