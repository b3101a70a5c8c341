import { existsSync } from 'node:fs'
import { editCrew } from '@shared/crews/commands/crews'
import { addEntry } from '@shared/money/commands/entries'
import { createShip } from '@shared/ships/commands/ships'
import { createFaction } from '@shared/standing/commands/factions'
import { createJob } from '@shared/jobs/commands/jobs'
import { createPage, prepareSession, writePage } from '@shared/notes/commands/pages'
import { createNpc } from '@shared/people/commands/npcs'
import { setReputation } from '@shared/standing/commands/reputation'
import { type App, expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCampaign, openCrew, openSample } from '../support/campaign'
import { openPrint, print, printDialog, savePdf } from '../support/print'
import { TestCampaign } from '../support/testCampaign'

const WIDTHS = { A4: 595, Letter: 612 }
const GM = { Edition: 'GM edition' }
const PLAYER = { Edition: 'Player edition' }

const numbered = (name: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${name} ${String(index + 1).padStart(3, '0')}`)

function meet(table: TestCampaign, crewId: string, name: string, value: number, hidden = false) {
  const factionId = table.run(createFaction, { name, visibility: hidden ? 'secret' : 'open' })
  table.run(setReputation, { crewId, factionId, value, note: '', shared: false })
  return factionId
}

test('a crew of six fits on two pages of either paper, as the preview says', async ({ app }) => {
  await openSample(app)
  for (const [Paper, width] of Object.entries(WIDTHS)) {
    const dialog = await openPrint(app, { Paper, ...GM }, ['The Magpies'])
    await expect(dialog.getByText('Page 1 of 2')).toBeVisible()
    const pdf = await savePdf(app)
    expect(Math.abs(pdf.width - width)).toBeLessThanOrEqual(1)
    expect(pdf.pages).toHaveLength(2)
    expect(pdf.pages[1]).toContain('Page 2 of 2')
    expect(pdf.flat).toContain('14 highest (Bram Halloran) + 3 × 5 assisting')
    expect(pdf.flat).toContain('Shotgun Bram Halloran 12 4d pi+')
    expect(pdf.flat).toContain('6 heads · 4 must take part')
    expect(pdf.flat).toContain('$15.00 × 3 for the crew’s size')
    for (const heading of 'Roster Languages Cultures Appearance Debts Reputation Licenses Gear'.split(' '))
      expect(pdf.text).toContain(heading)
    expect(pdf.text).not.toContain('Overview')
    expect(pdf.tagged).toBe(true)
    expect(pdf.outline).toEqual(['The Magpies'])

    expect((await print(app, { Document: 'Blank crew sheet' })).pages).toHaveLength(2)
  }
})

test('no page holds only the heading of an empty list', async ({ app }) => {
  await openSample(app)
  const { pages } = await print(app, { Paper: 'Letter', ...GM }, ['Engine Room'])
  expect(pages.at(-1)).toContain('Experience and techniques')
  expect(pages.at(-1)).toContain('Hull welder')
})

test('the dialog previews every page, is accessible, and remembers the paper', async ({ app }) => {
  await openSample(app)
  const dialog = await openPrint(app, { Paper: 'A4', ...GM }, [])
  await expect(dialog.getByRole('button', { name: 'Save PDF' })).toBeDisabled()
  await dialog.getByRole('button', { name: 'All' }).click()
  await expect(dialog.getByRole('heading', { name: 'The Magpies' })).toBeVisible()
  await expectAccessible(app.page)
  const pdf = await savePdf(app)
  expect(pdf.outline).toEqual(['The Magpies', 'Resolute’s Company', 'Engine Room', 'Dock Nine Mob'])

  await app.restart()
  const again = await openPrint(app, GM)
  await expect(again.getByRole('combobox', { name: 'Paper' }).locator(':checked')).toHaveText('A4')
  await expect(again.getByRole('heading', { name: 'The Magpies' })).toBeVisible()
  for (let page = 1; page < pdf.pages.length; page++)
    await again.getByRole('button', { name: 'Next page' }).click()
  await expect(again.getByRole('heading', { name: 'Dock Nine Mob' })).toBeAttached()
  await expect(again.getByRole('button', { name: 'Next page' })).toBeDisabled()
})

test('the dialog starts on the document that suits the screen', async ({ app }) => {
  await openSample(app)
  await openCrew(app, 'Engine Room')
  const sheet = await print(app)
  expect(sheet.outline).toEqual(['Engine Room'])
  expect(sheet.flat).toContain('Player edition')

  const documents = {
    Ledger: 'Monthly statement',
    Reputation: 'Reputation grid',
    Ships: 'Ship’s morale card',
    Jobs: 'Job briefing',
    Notes: 'Page as a handout',
    Encounter: 'Opposition card',
  }
  for (const [screen, document] of Object.entries(documents)) {
    await goTo(app, screen)
    const dialog = await openPrint(app)
    await expect(dialog.getByRole('combobox', { name: 'Document' }).locator(':checked')).toHaveText(document)
    await app.page.keyboard.press('Escape')
  }
})

test('canceling the file dialog keeps the choices', async ({ app }) => {
  await openSample(app)
  const dialog = await openPrint(app, GM, ['The Magpies'])
  await dialog.getByRole('button', { name: 'Save PDF' }).click()
  await expect.poll(async () => JSON.stringify(await app.dialogs())).toContain('The Magpies (GM).pdf')
  await expect(dialog.getByRole('button', { name: 'Save PDF' })).toBeEnabled()
  expect((await savePdf(app)).outline).toEqual(['The Magpies'])
})

/** Has the hidden window hold its next PDF until `release`, which may have it fail. */
async function holdPress(app: App) {
  const hold = ({ BrowserWindow }: any) => {
    const page = BrowserWindow.getAllWindows().find(({ id }: any) => id !== 1)?.webContents
    if (!page) return false
    const print = page.printToPDF.bind(page)
    page.printToPDF = async (options: unknown) => {
      if (await new Promise((release) => Object.assign(globalThis, { release }))) throw new Error('Failed')
      return print(options)
    }
    return true
  }
  await expect.poll(() => app.inMain(hold)).toBe(true)
  const path = await app.willSave('held.pdf')
  await printDialog(app).getByRole('button', { name: 'Save PDF' }).click()
  await expect.poll(() => app.inMain(() => 'release' in globalThis)).toBe(true)
  return { path, release: (fail = false) => app.inMain((_, how) => (globalThis as any).release(how), fail) }
}

test('the window answers while a PDF is made, and Cancel leaves no file', async ({ app }) => {
  await openSample(app)
  const dialog = await openPrint(app)
  const { path, release } = await holdPress(app)
  await expect(dialog.getByText('Writing the PDF')).toBeVisible()
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await goTo(app, 'Ships')
  await release()
  await expect.poll(() => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1)
  expect((await print(app)).flat).toContain('Morale card')
  expect(existsSync(path)).toBe(false)
})

test('a PDF that fails says so, and can be tried again', async ({ app }) => {
  await openSample(app)
  const dialog = await openPrint(app, {}, ['The Magpies'])
  await (await holdPress(app)).release(true)
  await expect(dialog.getByRole('alert')).toContainText('The PDF could not be made.')
  expect((await savePdf(app)).outline).toEqual(['The Magpies'])
})

test('the preview cuts a very long roster short, and the PDF does not', async ({ app }) => {
  const table = new TestCampaign()
  const names = numbered('Rower', 160)
  table.addCrew(
    'Galley',
    names.map((name) => ({ name })),
  )
  await openCampaign(app, table.whole)
  const dialog = await openPrint(app)
  await expect(dialog.getByText('Long lists are cut short here')).toBeVisible()
  await expect(dialog.getByRole('cell', { name: 'Rower 160' })).toHaveCount(0)
  expect((await savePdf(app)).text.match(/^Rower \d+(?= 10 10)/gm)).toEqual(names)
})

test('any script reads back unchanged, and markup stays text', async ({ app }) => {
  const name = 'São Ж 龍 🚀'
  const markup = '"} body{display:none} \\ </style><b>x</b>'
  const table = new TestCampaign()
  table.addCrew(name, [{ name: 'Officer Griffin' }, { name: '<img src=x> &amp;' }])
  table.addCrew(markup)
  await openCampaign(app, table.whole)

  const { flat, outline } = await print(app)
  // A CJK font can draw a character and its radical with one glyph. The PDF records which was meant,
  // but pdf.js does not read that record, and reports the radical.
  const read = flat.normalize('NFKC').replaceAll(' ', '')
  // Once as the title, which may wrap, and again at the foot of the page.
  for (const text of [name, markup]) expect(read.split(text.replaceAll(' ', '')).length).toBeGreaterThan(2)
  expect(outline).toEqual([markup, name])
  expect(flat).toContain('Officer Griffin')
  expect(flat).toContain('<img src=x> &amp;')
})

test('page breaks keep every row whole and repeat the headers', async ({ app }) => {
  const table = new TestCampaign()
  const [members, factions, lines] = [numbered('Rower', 110), numbered('Guild', 40), numbered('Line', 200)]
  const crewId = table.addCrew(
    'Galley',
    members.map((name) => ({ name, religion: `Creed of ${name}` })),
  )
  for (const name of factions) meet(table, crewId, name, 3)
  table.run(editCrew, { crewId, fields: { notes: lines.join('\n') } })
  await openCampaign(app, table.whole)

  for (const Paper of Object.keys(WIDTHS)) {
    const pdf = await print(app, { Paper, ...GM })
    const pages = pdf.pages.map((page) => page.replace(/\s+/g, ' '))
    const pageWith = (text: string) => pages.find((page) => page.includes(text))
    for (const name of members)
      expect(pageWith(`${name} Creed of ${name} 10 10 10 10 10 10 5 5 0 4 0`), name).toContain(
        'Member ST DX IQ',
      )
    expect(pageWith(`+3 Trusted 15% off ${factions.join(' · ')}`)).toContain('Standing Prices Factions')
    expect(pdf.tagged).toBe(true)
    expect(pdf.text.match(/Line \d+/g)).toEqual(lines)
  }
})

test('no player edition holds a secret', async ({ app }) => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Couriers', [{ notes: 'Zebra spy' }, {}])
  table.run(editCrew, { crewId, fields: { notes: 'Zebra plot' } })
  table.run(editCrew, { crewId: table.addCrew('Zebra Cell', [], crewId), fields: { visibility: 'secret' } })
  meet(table, crewId, 'Zebra Cabal', -4, true)
  meet(table, crewId, 'Post Office', 1)
  table.run(addEntry, { crewId, cents: 5000, category: 'Zebra Cabal', note: 'Zebra bribe' })
  const shipId = table.run(createShip, { name: 'Packet', maxHull: 40, crewId })
  table.edit((tx) => void tx.patch('ships', shipId, { notes: 'Zebra cargo' }))
  const spy = table.run(createNpc, { name: 'Zebra Spy' })
  const description = 'Carry it. %%Zebra trap%%'
  table.run(createJob, {
    name: 'Zebra Spy’s parcel',
    crewId,
    clientPersonId: spy,
    description,
    notes: 'Zebra ambush',
  })
  const text = `---\nkey: Zebra\n---\nCouriers met [[Zebra Spy^${spy}]]. %%Zebra aside%%\n\n> [!secret]\n> Zebra truth`
  table.run(createPage, { name: 'Letter of Zebra Spy', folder: 'Zebra', text })
  await openCampaign(app, table.whole)

  const documents = [
    'Crew sheet',
    'Monthly statement',
    'Reputation grid',
    'Ship’s morale card',
    'Job briefing',
  ]
  for (const Document of [...documents, 'Page as a handout']) {
    const only = documents.includes(Document) ? undefined : ['Letter of Zebra Spy']
    expect((await print(app, { Document, ...GM }, only)).flat).toContain('Zebra')
    const pdf = await print(app, { Document, ...PLAYER }, only)
    expect(JSON.stringify((await app.dialogs()).at(-1))).not.toMatch(/zebra/i)
    expect(pdf.flat).toContain('Couriers')
    expect(JSON.stringify([pdf.text, pdf.outline, pdf.metadata, pdf.bytes.toString('latin1')])).not.toMatch(
      /zebra/i,
    )
  }
})

test('a large reputation grid tiles over pages, each with its crews and factions named', async ({ app }) => {
  const table = new TestCampaign()
  const crews = numbered('Crew', 32)
  const crewIds = crews.map((name) => table.addCrew(name))
  const factions = numbered('Guild', 70)
  for (const name of factions) meet(table, crewIds[31]!, name, -2)
  await openCampaign(app, table.whole)

  const { pages } = await print(app, { Document: 'Reputation grid' })
  for (const crew of crews)
    expect(
      pages.filter((page) => page.includes(crew)).flatMap((page) => page.match(/Guild \d+/g) ?? []),
    ).toEqual(factions)
  expect(pages.join('\n').match(/Guild \d+ Other −2/g)).toHaveLength(70)
})

test('a morale card, a briefing, a prep sheet and an opposition card take one page each', async ({ app }) => {
  await openSample(app)
  for (const Document of ['Ship’s morale card', 'Job briefing', 'Prep sheet', 'Opposition card']) {
    const { pages, outline } = await print(app, { Document, Paper: 'Letter' })
    expect(outline.length, Document).toBeGreaterThan(0)
    expect(pages, Document).toHaveLength(outline.length)
  }
})

test('long prep notes are set smaller, and keep the prep sheet to one page', async ({ app }) => {
  const table = new TestCampaign()
  const scenes = numbered('Scene', 14).map(
    (name) => `## ${name}\n\n${'The collector waits at the lock. '.repeat(7)}`,
  )
  table.run(writePage, { pageId: table.run(prepareSession, { session: 1 }), text: scenes.join('\n\n') })
  await openCampaign(app, table.whole)
  const { pages, flat } = await print(app, { Document: 'Prep sheet', Paper: 'Letter' })
  expect([pages.length, flat.includes('Scene 014')]).toEqual([1, true])
})
