import { expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { invert, type WholeCampaign, applyChanges } from '@shared/campaign/state'
import { seededChance } from '@shared/campaign/workbench'
import { matcher, searchKey } from '@shared/core/text/format'
import { createPage, deletePages, editPage, writePage } from '@shared/notes/commands/pages'
import { linkText } from '@shared/notes/markdown/links'
import { pagesOf } from '@shared/notes/pages'
import { plainLinks, targetsIn } from '@shared/notes/targets'
import { SEARCHED, type Searched } from '@shared/search/passages'
import { TextIndex } from '@shared/search/textIndex'
import { Picker } from '../../support/moves/define'
import { TestCampaign } from '../../support/testCampaign'

const targetsOf = (whole: WholeCampaign) => targetsIn(whole, pagesOf(whole.pageIndex.values()))

const recordsOf = (whole: WholeCampaign, name: Searched): Iterable<any> =>
  name === 'campaign' ? [whole.campaign] : whole[name].values()

function indexOf(table: { whole: WholeCampaign }) {
  const index = new TextIndex((id) => targetsOf(table.whole).byId(id))
  for (const name of SEARCHED) for (const record of recordsOf(table.whole, name)) index.add(name, record)
  index.catchUp()
  return index
}

it('marks the words in a snippet, whatever their case, accents and apostrophes, and puts a phrase first', () => {
  const table = new TestCampaign()
  table.run(createPage, { name: 'A', text: 'A ship for O‘Neil' })
  table.run(createPage, { name: 'B', text: `# Straße\n\n${'Weiß '.repeat(40)}and **Ó’Neil’s** ship` })
  const found = (query: string) =>
    [...indexOf(table).search(query)].map(({ snippet }) =>
      snippet.map(({ text, isMarked }) => (isMarked ? `<${text}>` : text)).join(''),
    )
  expect(found("o'neil's SHIP")).toEqual(['…Weiß Weiß Weiß Weiß Weiß and <Ó’Neil’s> <ship>'])
  expect(found("'s ship")).toHaveLength(1)
  expect(found('ship for')).toEqual(['A <ship> <for> O‘Neil'])
  expect(found('a ship')[0]).toBe('<A> <ship> for O‘Neil')
  expect(found('strasse')[0]).toMatch(/^<Straße> Weiß/)
})

it('finds the notes and description of every record, and those of the journal and the ledgers', () => {
  const whole = sampleCampaign('sample')
  whole.campaign = { ...whole.campaign, notes: 'We play on Thursdays' }
  const index = indexOf({ whole })
  const kinds = new Set<string>()
  for (const name of SEARCHED)
    for (const record of recordsOf(whole, name)) {
      const written = record.lines?.map(({ event }: any) => event.kind === 'noteWritten' && event.note) ??
        record.entries?.map(({ note }: any) => note) ?? [record.notes, record.description]
      for (const words of written.flatMap((text: any) => /^[\p{L} ]{6,}/u.exec(text || '') ?? [])) {
        expect([...index.search(words)].map((hit) => hit.record)).toContain(record)
        kinds.add(name)
      }
    }
  expect([...kinds]).toEqual(expect.arrayContaining(['campaign', 'factions', 'jobs', 'journal', 'ledger']))
})

it('agrees with a plain scan through edits, renames and undo', () => {
  const table = new TestCampaign()
  const index = indexOf(table)
  const pick = new Picker(table.whole, seededChance(7).die)
  const word = () => pick.oneOf(['Quill', 'São', 'sable', '龍宮', 'O’Neil', 'quillon', 'ab'])
  for (let step = 0; step < 300; step++) {
    const pages = [...pagesOf(table.whole.pageIndex.values()).values()]
    const pageId = () => pick.oneOf(pages).id
    const { changes } = pick.oneOf([
      () => table.apply(createPage, { name: word(), text: `${word()} ${word()}` }),
      ...(pages.length === 0
        ? []
        : [
            () =>
              table.apply(writePage, { pageId: pageId(), text: `${word()} ${linkText(pick.oneOf(pages))}` }),
            () => table.apply(editPage, { pageId: pageId(), name: word() }),
            () => table.apply(deletePages, { pageIds: [pageId()] }),
          ]),
    ])()
    index.follow(changes)
    if (pick.int(1, 4) === 1) {
      table.whole = applyChanges(table.whole, invert(changes))
      index.follow(invert(changes))
    }
    if (pick.bool()) continue
    index.catchUp()
    const query = `${word().slice(pick.int(0, 1))} ${pick.maybe(word) ?? ''}`
    const targets = { find: ({ id }: any) => targetsOf(table.whole).byId(id) }
    const scanned = [...table.whole.pageTexts.values()].filter(({ text }) =>
      matcher(query)(searchKey(plainLinks(text, targets))),
    )
    expect([...index.search(query)].map(({ record }) => record.id).sort()).toEqual(
      scanned.map(({ id }) => id).sort(),
    )
  }
})
