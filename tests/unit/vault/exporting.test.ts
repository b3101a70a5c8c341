import { expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import type { WholeCampaign } from '@shared/campaign/state'
import { seededChance } from '@shared/campaign/workbench'
import { readVault } from '@shared/formats/vault/read'
import { writeVault } from '@shared/formats/vault/write'
import { zipFolder } from '@shared/formats/vault/zip'
import { createGoal, resolveGoal } from '@shared/goals/commands/goals'
import { REQUESTS } from '@shared/ipc/channels'
import { addPagePicture, createPage, editPage, writePage } from '@shared/notes/commands/pages'
import { linkText } from '@shared/notes/markdown/links'
import { pictureText } from '@shared/notes/markdown/pictures'
import { pagesOf, pathOf } from '@shared/notes/pages'
import { nameLinks, targetsIn } from '@shared/notes/targets'
import { createPlace } from '@shared/places/commands/places'
import { addRoute } from '@shared/places/commands/routes'
import { addEvent } from '@shared/time/commands/events'
import { importNotes } from '@shared/vault/commands/importNotes'
import { Picker } from '../../support/moves/define'
import { TestCampaign } from '../../support/testCampaign'
import { importOf, PIXEL } from '../../support/vault'

const zipOf = (whole: WholeCampaign) => ({ name: 'a.zip', bytes: zipFolder('Notes', writeVault(whole)) })

const NAMES = [
  'Quill',
  'quill',
  'CON',
  'A/B: C?',
  '..',
  'São Ж 龍 🚀',
  '[x] #1 | ^y',
  'a.md',
  'map.png',
  'x'.repeat(150),
  'Quill (2)',
  '12',
]
const FOLDERS = ['', 'People', 'people', '.hidden/a?', 'Records/Crews', 'Pictures']

function pagesIn(whole: WholeCampaign) {
  const pages = pagesOf(whole.pageIndex.values())
  const targets = targetsIn(whole, pages)
  const textOf = (id: string) => whole.pageTexts.get(id)!.text
  // Namesakes are told apart by the number at the end of their text.
  const nameOf = ({ id }: { id: string }) => /\d+$/.exec(textOf(id))![0]
  return [...pages.values()]
    .map((page) => {
      const text = nameLinks(textOf(page.id), targets, nameOf)
      const shown = text.replace(/picture:(\w+)/g, (_, id) => whole.pictures.get(id)!.image)
      return JSON.stringify([pathOf(page), page.name, page.aliases, shown])
    })
    .sort()
}

it('exports files that come back as the same pages, and as no change in their own campaign', () => {
  for (let seed = 1; seed <= 25; seed++) {
    const table = new TestCampaign(seed)
    const pick = new Picker(table.whole, seededChance(seed).die)
    const made = Array.from({ length: 7 }, () => {
      const name = pick.oneOf(NAMES)
      return { name, id: table.run(createPage, { name, folder: pick.oneOf(FOLDERS) }) }
    })
    for (const [at, { id: pageId }] of made.entries()) {
      const link = (more = {}) => linkText({ ...pick.oneOf(made), ...more })
      const picture = () => table.run(addPagePicture, { pageId, image: `data:image/png;base64,${PIXEL}` })
      const passage = () =>
        pick.oneOf([
          link,
          () => `| ${link({ label: 'it', bar: '\\|', heading: 'Top' })} |`,
          () => '[[Nobody]] `[[Quill]]` %%secret%%',
          () => pictureText(picture(), 'Map|300'),
          pick.text,
        ])()
      const top = pick.oneOf(['', '---\ntags: [a\n---\n', '---\naliases: [Old]\n---\n'])
      table.run(writePage, { pageId, text: `${top}${passage()}\n\n${passage()} ${at}` })
      table.run(editPage, { pageId, aliases: pick.oneOf([[], ['Old'], ['A, B', 'no: 1']]) })
    }
    const files = writeVault(table.whole)
    expect(REQUESTS.saveFolder.safeParse({ name: 'Notes', files }).success).toBe(true)
    expect(new Set(files.map(({ path }) => path.toLowerCase())).size).toBe(files.length)

    const other = new TestCampaign(seed)
    other.chance.newId()
    other.run(importNotes, importOf(zipOf(table.whole)))
    const before = pagesIn(table.whole)
    expect(pagesIn(other.whole), `seed ${seed}`).toEqual(before)
    expect(table.run(importNotes, importOf(zipOf(table.whole)))).toMatchObject({ added: 0, updated: 0 })
    expect(pagesIn(table.whole), `seed ${seed}`).toEqual(before)
  }
})

it('exports each record with its notes and links, and takes none for a new page', () => {
  const whole = sampleCampaign('sample')
  const { notes } = readVault(zipOf(whole))
  for (const kind of ['crews', 'factions', 'npcs', 'places', 'jobs', 'ships'] as const)
    for (const { id, notes: text } of whole[kind].values())
      expect(notes.find(({ exportedId }) => exportedId === id)!.text).toContain(text.split('[[')[0])
  expect(notes.find(({ title }) => title === 'The Magpies')!.links.length).toBeGreaterThan(3)

  const table = Object.assign(new TestCampaign(), { whole })
  expect(table.run(importNotes, importOf(zipOf(whole)))).toMatchObject({ added: 0, updated: 0 })
})

it('exports outcomes, dates, routes and the campaign’s own notes', () => {
  const table = new TestCampaign()
  const [fromId, toId] = ['Sable', 'Tarn'].map((name) => table.run(createPlace, { name })) as [string, string]
  table.run(addRoute, { fromId, toId, days: 3 })
  const goalId = table.run(createGoal, { name: 'Blockade', filled: 6 })
  table.run(resolveGoal, { goalId, note: `[[Old name^${toId}]] is shut.`, shared: false })
  table.run(addEvent, { name: 'Payday', repeat: { every: 1, unit: 'month', until: null } })
  table.edit((tx) => tx.updateCampaign((campaign) => (campaign.notes = `We play at [[Tarn^${toId}]].`)))
  const files = new Map(
    writeVault(table.whole).map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]),
  )
  expect(files.get('Records/Goals/Blockade.md')).toContain('outcome: "[[Tarn]] is shut."')
  expect(files.get('Records/Events/Payday.md')).toContain('date: 1 January 2400\nrepeats: Every month')
  expect(files.get('Records/Places/Sable.md')).toContain('[[Tarn]] · 3 days')
  expect(files.get('Records/Test.md')).toContain('We play at [[Tarn]].')
  expect(table.run(importNotes, importOf(zipOf(table.whole)))).toMatchObject({ added: 0, updated: 0 })
})
