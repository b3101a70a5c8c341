import { expect, test } from 'vitest'
import { writeNote } from '@shared/campaign/commands/campaign'
import { addPagePicture, createPage, deletePages, editPage, writePage } from '@shared/notes/commands/pages'
import { addNotePicture } from '@shared/notes/commands/pictures'
import { linkText } from '@shared/notes/markdown/links'
import { pictureText } from '@shared/notes/markdown/pictures'
import { createNpc, deleteNpc } from '@shared/people/commands/npcs'
import { releaseText } from '@shared/players/commands/secrets'
import { playerLister } from '@shared/players/listing'
import { searcher } from '@shared/players/search'
import { forPlayers, toldOf } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'

function handout() {
  const table = new TestCampaign()
  const crewId = table.addCrew('Zorblat')
  const disguise = (fields: object) => table.edit((tx) => void tx.patch('crews', crewId, fields))
  disguise({ visibility: 'secret' })
  const plotId = table.run(createPage, { name: 'Quuxplot', folder: 'Quuxfolder', text: 'Quuxtext' })
  const pageId = table.run(createPage, { name: 'Handout', folder: 'Quuxfolder' })
  table.run(editPage, { pageId, visibility: 'open', aliases: ['Quuxalias'] })
  const write = (text: string) => table.run(writePage, { pageId, text })
  const [crew, plot] = [
    linkText(table.crew(crewId)),
    linkText({ id: plotId, name: 'Quuxplot', heading: 'Quuxhead' }),
  ]
  return { table, disguise, pageId, plotId, write, crew, plot }
}

test('a shared page and a shared note hold nothing secret', () => {
  const { table, write, crew, plot, plotId } = handout()
  const text = `${crew} wrote ${plot}, \`${plot}\`, \\${plot}. %%Quux Zorblat%%\n\n> [!gm]\n> Quux`
  write(text)
  table.run(writeNote, { note: text, shared: true })
  const state = forPlayers(table)
  expect(JSON.stringify(state)).not.toMatch(new RegExp(`quux|zorblat|${plotId}`, 'i'))
  expect(state.pages[0]!.links.slice(0, 2)).toEqual([
    { words: 'someone', to: null },
    { words: 'something', to: null },
  ])
  expect(state.journal.at(-1)!.text).toMatch(/^someone wrote something,/)
})

test('a link shows a cover name, and leads to it', () => {
  const { table, write, crew, disguise } = handout()
  write(crew)
  disguise({ visibility: 'known', coverName: 'The Guests' })
  expect(forPlayers(table).pages[0]!.links).toEqual([{ words: 'The Guests', to: ['crews', 'the-guests'] }])
})

test.each([
  'Ask the zorblats.',
  '[[Zorblat]]',
  '[[Nobody|Zorblat]]',
  '![Zorblat](picture:none)',
  '[a](https://zorblat.example)',
])('a page with %j is held back whole, until it is released', (text) => {
  const { table, write, pageId } = handout()
  write(text)
  const { state, held } = toldOf(table)
  expect(state.pages).toEqual([])
  expect(held).toMatchObject([{ label: 'Handout', address: `/notes/${pageId}` }])
  table.run(releaseText, { text: held[0]!.text })
  expect(forPlayers(table).pages).toHaveLength(1)
})

test('a picture in a secret passage is not sent', () => {
  const { table, write, pageId } = handout()
  const [open, secret] = ['AAAA', 'BBBB'].map((data) =>
    pictureText(table.run(addPagePicture, { pageId, image: `data:image/png;base64,${data}` }), ''),
  )
  write(`%%${secret}%% ${open}`)
  expect(forPlayers(table).pages).toMatchObject([
    { text: '![](picture:0)', pictures: ['data:image/png;base64,AAAA'] },
  ])
})

test('a note’s link follows its page being shared and made Secret again', () => {
  const { table, plot, plotId } = handout()
  table.run(writeNote, { note: plot, shared: true })
  const list = playerLister()
  const told = (['open', 'secret', 'open'] as const).map((visibility) => {
    table.run(editPage, { pageId: plotId, visibility })
    for (let line = 0; line < 45; line++) table.run(writeNote, { note: 'Private', shared: false })
    return list(table.whole).state.journal.at(-1)!.text
  })
  expect(told).toEqual(['Quuxplot', 'something', 'Quuxplot'])
})

test('a link that was typed before its Secret page existed does not name it', () => {
  const { table, write } = handout()
  write('[[The Betrayal]] and [[Plots/the betrayal]]')
  table.run(writeNote, { note: '[[The Betrayal]]', shared: true })
  const list = playerLister()
  const mentions = () => JSON.stringify(list(table.whole).state).match(/betrayal/gi)?.length ?? 0
  expect(mentions()).toBe(3)
  const pageId = table.run(createPage, { name: 'The Betrayal', folder: 'Plots' })
  expect(mentions()).toBe(0)
  table.run(editPage, { pageId, visibility: 'open' })
  expect(list(table.whole).state.journal.at(-1)!.text).toBe('The Betrayal')
})

test('the names of the GM’s files are not sent, since a page does not show them', () => {
  const { table, write, pageId } = handout()
  const id = table.run(addPagePicture, { pageId, image: 'data:image/png;base64,AAAA' })
  const pictures = ['quux is dead.PNG|200', 'A map'].map((caption) => pictureText(id, caption)).join('')
  write(`${pictures} [a letter](GM/quux%20(2).pdf) ![a face](quux.tiff) [the wiki](https://a.example)`)
  expect(forPlayers(table).pages[0]!.text).toBe(
    '![|200](picture:0)![A map](picture:1) a letter a face [the wiki](https://a.example)',
  )
})

test('a page longer than any other text can be released', () => {
  const { table, write } = handout()
  write(`Zorblat ${'came and went. '.repeat(8000)}`)
  table.run(releaseText, { text: toldOf(table).held[0]!.text })
  expect(forPlayers(table).pages).toHaveLength(1)
})

test('the players’ search quotes a page as it reads', () => {
  const { table, write, crew, disguise } = handout()
  write(`- [ ] **Meet** ${crew} at dawn`)
  disguise({ visibility: 'known', coverName: 'The Guests' })
  const found = searcher(forPlayers(table))('dawn guests')
  expect(found.map(({ excerpt }) => excerpt)).toEqual(['Meet The Guests at dawn'])
})

test('a shared journal note shows its pictures, but for those in a secret passage or a held-back note', () => {
  const { table, crew } = handout()
  const [open, ...hidden] = ['AAAA', 'BBBB', 'CCCC', 'DDDD'].map((data) =>
    table.run(addNotePicture, { image: `data:image/png;base64,${data}` }),
  ) as [string, ...string[]]
  const [secret, held, unshared] = hidden.map((id) => pictureText(id, '')) as [string, string, string]
  table.run(writeNote, { note: `${crew} left ${pictureText(open, 'a map')} %%${secret}%%`, shared: true })
  table.run(writeNote, { note: pictureText(open, 'quux.png|200'), shared: true })
  table.run(writeNote, { note: `Zorblat ${held}`, shared: true })
  table.run(writeNote, { note: unshared, shared: false })
  const state = forPlayers(table)
  const pictures = ['data:image/png;base64,AAAA']
  expect(state.journal.filter(({ kind }) => kind === 'noteWritten')).toMatchObject([
    { text: 'someone left a map', illustrated: { text: 'someone left ![a map](picture:0)', pictures } },
    { text: '', illustrated: { text: '![|200](picture:0)', pictures } },
  ])
  expect(JSON.stringify(state)).not.toMatch(/BBBB|CCCC|DDDD|quux/)
})

test('an embed shows a page only as the players can read it by itself', () => {
  const { table, write, pageId, plot, crew } = handout()
  const self = linkText({ id: pageId, name: 'Handout' })
  const text = `---\nquux: 1\n---\n# Bar\nRun by ${crew}. %%Quux%%\n!${self}\n# Cellar\n\nDamp ^c1\n# Quiet %%quux%%`
  const innId = table.run(createPage, { name: 'Inn', text })
  const embed = (heading: string) => `!${linkText({ id: innId, name: 'Inn', heading })}`
  const told = () => forPlayers(table).pages[0]!
  write(`Before\n${embed('bar')}\nAfter\n!${plot}`)
  expect(told().text).toBe('Before\n[[^0]]\nAfter\n[[^1]]')

  table.run(editPage, { pageId: innId, visibility: 'open' })
  expect(told().text).toBe('Before\n\n> **[[^0]]**\n> \n> # Bar\n> Run by [[^1]].\n> [[^2]]\n\nAfter\n[[^3]]')
  expect(told().links.map(({ words }) => words)).toEqual(['Inn', 'someone', 'Handout', 'something'])
  write(`${embed('')}\n${embed('^c1')}\n${embed('Nowhere')}`)
  expect(told().text.match(/Damp/g)).toHaveLength(2)
  expect(JSON.stringify(forPlayers(table))).not.toMatch(/quux|zorblat/i)

  table.run(writePage, { pageId: innId, text: 'Damp, says Zorblat' })
  expect(told().text).not.toContain('Damp')
})

test('an embed in a list or a quote shows there, unless that is secret', () => {
  const { table, write, plot } = handout()
  const pageId = table.run(createPage, { name: 'Inn', text: 'Damp\n\nDark' })
  table.run(editPage, { pageId, visibility: 'open' })
  const told = (text: string) => (write(text), forPlayers(table).pages[0]!.text)
  expect(told('1. ![[Inn]]\n2. Next')).toBe('1. > **[[^0]]**\n   > \n   > Damp\n   > \n   > Dark\n2. Next')
  expect(told('> Up\n> ![[Inn]]\n> Down')).toBe(
    '> Up\n>\n> > **[[^0]]**\n> > \n> > Damp\n> > \n> > Dark\n>\n> Down',
  )
  expect(told(`- !${plot}\n\n> [!gm]\n> ![[Inn]]\n\n%%\n- ![[Inn]]\n%%`)).toBe('- [[^0]]')
})

test('an embed leads to the page that the GM sees there, if that is shared', () => {
  const { table, write } = handout()
  const make = (name: string, text: string, folder = '') => {
    const pageId = table.run(createPage, { name, text, folder })
    table.run(editPage, { pageId, visibility: 'open' })
    return pageId
  }
  const hide = (pageId: string) => table.run(editPage, { pageId, visibility: 'secret' })
  const list = playerLister()
  function told() {
    const { text, links } = list(table.whole).state.pages.find(({ name }) => name === 'Handout')!
    return [links[0]!.words, /\w+$/m.exec(text)?.[0]]
  }
  write('![[Town/Inn]]')
  const first = make('Inn', 'Damp', 'Town')
  expect(told()).toEqual(['Inn', 'Damp'])

  write(`!${linkText({ id: first, name: 'Inn' })}`)
  hide(first)
  table.run(deletePages, { pageIds: [first] })
  const second = make('Inn', 'Dry')
  expect(told()).toEqual(['Inn', 'Dry'])
  make('Inn', 'Far', 'Else/Where')
  hide(second)
  expect(told()).toEqual(['something', undefined])

  // Deleting a secret does not put a namesake in its place.
  make('Mill', 'Loud', 'Town')
  const id = table.run(createPage, { name: 'Mill' })
  write(`!${linkText({ id, name: 'Mill' })}`)
  table.run(deletePages, { pageIds: [id] })
  expect(told()).toEqual(['something', undefined])
  const npcId = table.run(createNpc, { name: 'Oda' })
  write(`!${linkText({ id: npcId, name: 'Oda' })}`)
  table.run(deleteNpc, { npcId })
  make('Oda', 'Clerk')
  expect(told()).toEqual(['something', undefined])
})

test('a link to a deleted page leads to one that is made again, while that is shared', () => {
  const { table, write, plot, plotId } = handout()
  const share = (pageId: string) => table.run(editPage, { pageId, visibility: 'open' })
  const list = playerLister()
  function told() {
    const { pages, journal } = list(table.whole).state
    return [pages.find(({ name }) => name === 'Handout')!.links[0], journal.at(-1)!.text]
  }
  function linkTo(text: string) {
    write(text)
    table.run(writeNote, { note: text, shared: true })
  }
  const hidden = [{ words: 'something', to: null }, 'something']
  linkTo(plot)
  table.run(deletePages, { pageIds: [plotId] })
  expect(told()).toEqual(hidden)
  const pageId = table.run(createPage, { name: 'Quuxplot' })
  expect(told()).toEqual(hidden)
  share(pageId)
  expect(told()).toEqual([{ words: 'Quuxplot', to: ['notes', 'quuxplot'] }, 'Quuxplot'])

  // Neither an older namesake nor a page named after a deleted person is the same thing made again.
  share(table.run(createPage, { name: 'Mill', folder: 'Town' }))
  const id = table.run(createPage, { name: 'Mill' })
  linkTo(linkText({ id, name: 'Mill' }))
  table.run(deletePages, { pageIds: [id] })
  expect(told()).toEqual(hidden)
  const npcId = table.run(createNpc, { name: 'Oda' })
  linkTo(linkText({ id: npcId, name: 'Oda' }))
  table.run(deleteNpc, { npcId })
  share(table.run(createPage, { name: 'Oda' }))
  expect(told()).toEqual(hidden)
})

test.each(['Quuxtraitor', 'Ed'])(
  'deleting the secret page %s reveals no page that stood beside it',
  (name) => {
    const { table, write } = handout()
    const id = table.run(createPage, { name, folder: 'Plots' })
    const link = linkText({ id, name })
    write(`The spy is ${link}\n\n!${link}`)
    table.run(writeNote, { note: `The spy is ${link}`, shared: true })
    const pageId = table.run(createPage, { name, text: 'A baker' })
    table.run(editPage, { pageId, visibility: 'open' })
    const before = playerLister()(table.whole).state
    table.run(deletePages, { pageIds: [id] })
    expect(playerLister()(table.whole).state).toEqual(before)
  },
)

test('a link in an embedded page leads where it does in that page', () => {
  const { table, write } = handout()
  const share = (pageId: string) => table.run(editPage, { pageId, visibility: 'open' })
  const id = table.run(createPage, { name: 'Oda', folder: 'Plots' })
  const rumorId = table.run(createPage, {
    name: 'Rumor',
    folder: 'Plots',
    text: linkText({ id, name: 'Oda' }),
  })
  share(rumorId)
  write(`!${linkText({ id: rumorId, name: 'Rumor' })}`)
  table.run(deletePages, { pageIds: [id] })
  const secretId = table.run(createPage, { name: 'Oda', folder: 'Plots' })
  share(table.run(createPage, { name: 'Oda', folder: 'Quuxfolder' }))
  const list = playerLister()
  const told = () => list(table.whole).state.pages.find(({ name }) => name === 'Handout')!.links[1]
  const hidden = { words: 'something', to: null }
  expect(told()).toEqual(hidden)
  share(secretId)
  expect(told()).toEqual({ words: 'Oda', to: ['notes', 'oda'] })
  table.run(editPage, { pageId: secretId, visibility: 'secret' })
  expect(told()).toEqual(hidden)
})
