import { readFile } from 'node:fs/promises'
import { addEntry } from '@shared/money/commands/entries'
import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCampaign, openCrew, openSample } from '../support/campaign'
import { confirmImport, gcsText, preview, previewOf, willPick } from '../support/imports'
import type { App } from '../support/launch'
import { TestCampaign } from '../support/testCampaign'
import { workbook } from '../support/workbook'
import { paste } from '../support/paste'
import { shownIn } from '../support/figureCell'

const ODD = 'São Ж 龍 🚀'

async function start(app: App) {
  const table = new TestCampaign()
  table.addCrew('Lantern', [{ name: 'Vex' }])
  await openCampaign(app, table.whole)
  await openCrew(app, 'Lantern')
}

const field = (app: App, name: string) => app.page.getByRole('textbox', { name, exact: true })
const importButton = (app: App) => previewOf(app).getByRole('button', { name: 'Import', exact: true })

async function saveFromMenu(app: App, file: string, button: string, item: string) {
  await app.page.getByRole('button', { name: button }).click()
  const { path } = await app.save(file, () => app.page.getByRole('menuitem', { name: item }).click())
  return readFile(path, 'utf8')
}

const picture = (app: App) =>
  app.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1500, height: 2000 })
    canvas.getContext('2d')!.fillRect(0, 0, 900, 900)
    return canvas.toDataURL().split(',')[1]!
  })

test('several files come in as one step, and a bad one says why', async ({ app }) => {
  await start(app)
  const dialog = await preview(app, {
    'ada.gcs': gcsText('Ada', 12, await picture(app)),
    'bo.gcs': gcsText('Bo', 0),
    'guards.csv': 'Name;Count;ST\nNight shift;;\nGuards;12;11\nTotal;12;\n',
    'hero.gct': '{}',
  })
  await expect(dialog.getByRole('alert')).toContainText('GCS template')
  await expect(dialog).toContainText('a totals row')
  await expect(importButton(app)).toBeDisabled()
  await dialog.getByRole('group', { name: 'Night shift' }).getByRole('button', { name: 'Leave out' }).click()
  await expect(dialog.getByRole('status')).toHaveText('Ready: 3 new members.')
  await expect(dialog.getByRole('img', { name: 'Portrait of Ada' })).toHaveJSProperty('naturalHeight', 320)
  await expectAccessible(app.page)
  await confirmImport(app)

  await expect.poll(shownIn(field(app, 'ST of Ada'))).toBe('12')
  await expect.poll(shownIn(field(app, 'ST of Bo'))).toBe('0')
  await expect.poll(shownIn(field(app, 'Count of Guards'))).toBe('12')
  await app.menu('Undo')
  await expect(app.page.getByRole('textbox', { name: /^Name of / })).toHaveCount(1)
})

test('importing someone again shows the differences and keeps what was added', async ({ app }) => {
  await start(app)
  const dialog = await preview(app, { 'ada.gcs': gcsText('Ada', 12) })
  await dialog.getByRole('checkbox', { name: 'Bad Temper' }).check()
  await dialog.getByRole('checkbox', { name: '1 item of gear' }).check()
  await confirmImport(app)
  await app.page.getByRole('button', { name: 'Details of Ada' }).click()
  await field(app, 'Religion').fill('The Long Dark')
  await field(app, 'Religion').press('Enter')

  await app.page.getByRole('dialog').getByRole('button', { name: 'Close' }).first().click()
  await goTo(app, 'Overview')
  await preview(app, { 'ada.gcs': gcsText('Ada', 13) })
  await expect(dialog.getByRole('list', { name: 'Differences' })).toContainText('ST 12 → 13')
  await expect(dialog.getByRole('checkbox', { name: 'Bad Temper' })).toBeChecked()
  await expect(dialog.getByRole('checkbox', { name: 'Greed' })).not.toBeChecked()
  await expectAccessible(app.page)
  await confirmImport(app)

  await expect.poll(shownIn(field(app, 'ST of Ada'))).toBe('13')
  await app.page.getByRole('button', { name: 'Details of Ada' }).click()
  await expect(field(app, 'Religion')).toHaveValue('The Long Dark')
  await app.page.getByRole('dialog').getByRole('button', { name: 'Close' }).first().click()
  await app.page.getByRole('tab', { name: 'Gear' }).click()
  await expect(field(app, 'Quantity of Blaster')).toHaveValue('1')
})

test('text and zeros pass unchanged through a dropped file, an export and its name', async ({ app }) => {
  await start(app)
  await goTo(app, 'Overview')
  await app.page.evaluate((name) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([`Name,LC,ST\n${name},0,0\n=1+1,4,9\n`], `${name}.csv`))
    dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }))
  }, ODD)
  await expect(field(app, 'Name of the new crew')).toHaveValue(ODD)
  await confirmImport(app)
  await expect.poll(shownIn(field(app, `LC of ${ODD}`))).toBe('0')

  const csv = await saveFromMenu(app, 'out.csv', 'Import / export', 'Export the roster')
  expect(csv).toContain(`${ODD},1,0,10,10,10,,,,,0,,`)
  expect(csv).toContain("'=1+1,1,9")
  expect(JSON.stringify(await app.dialogs())).toContain(`${ODD} roster.csv`)
  const dialog = await preview(app, { 'out.csv': csv })
  await expect(dialog.getByRole('status')).toHaveText('Nothing new to import.')
})

test('amounts read as meant, and a problem is corrected or left out, never dropped', async ({ app }) => {
  await start(app)
  await goTo(app, 'Ledger')
  const amounts = ['3,80', '1.800,50', "1'234.56", '(40)', '−$5', '$0', 'lots', 'some']
  const dialog = await preview(app, {
    'cash.csv': ['Amount;Note', ...amounts.map((each, at) => `${each};n${at}`)].join('\n'),
  })
  await expect(dialog.getByRole('list', { name: 'Problems' })).toContainText('Row 8, column A')
  await expect(importButton(app)).toBeDisabled()
  await expectAccessible(app.page)
  await field(app, 'Correct row 8, column A').fill('7')
  await field(app, 'Correct row 8, column A').press('Enter')
  await dialog.getByRole('checkbox', { name: 'Leave out the 1 row with problems' }).check()
  await expect(dialog.getByRole('row', { name: /7 entries/ })).toContainText('$3,000.86')
  await confirmImport(app)

  const csv = await saveFromMenu(app, 'out.csv', 'Import / export', 'Export the ledger')
  const written = csv
    .trim()
    .split('\r\n')
    .slice(1)
    .map((line) => line.split(',')[2])
  expect(written).toEqual(['3.80', '1800.50', '1234.56', '-40.00', '-5.00', '0.00', '7.00'])
  await preview(app, { 'out.csv': csv })
  await expect(dialog.getByRole('checkbox', { name: 'Skip the 7 entries' })).toBeChecked()
  await expect(importButton(app)).toBeDisabled()
})

test('pasted cells open the preview, where columns can be remapped', async ({ app }) => {
  await start(app)
  await field(app, 'New member').focus()
  expect(await paste(app, 'Ada\r\n')).toBe(false)
  expect(await paste(app, 'Ada\t14\r\nBo\t9\r\n')).toBe(true)
  await previewOf(app).getByRole('combobox', { name: 'B: 14' }).selectOption({ label: 'IQ' })
  await confirmImport(app)
  await expect.poll(shownIn(field(app, 'IQ of Ada'))).toBe('14')
  await expect.poll(shownIn(field(app, 'Count of Bo'))).toBe('1')
  expect(await saveFromMenu(app, 'blank.csv', 'Import / export', 'blank template')).toContain('Name,Count,ST')
})

test('a crew moves to another campaign', async ({ app, launch }) => {
  await openSample(app)
  await app.page.getByRole('navigation', { name: 'Active crews' }).getByRole('link').first().click()
  const names = (each: App) => each.page.getByRole('textbox', { name: /^Name of / })
  const first = await names(app).first().inputValue()
  await app.page
    .getByRole('button', { name: /^More for / })
    .first()
    .click()
  const { bytes } = await app.save('a.crew', () =>
    app.page.getByRole('menuitem', { name: 'crew file' }).click(),
  )

  const other = await launch()
  await start(other)
  await expect(await preview(other, { 'a.crew': bytes })).toContainText('Factions that will be added')
  await expectAccessible(other.page)
  await confirmImport(other)
  await expect(names(other).first()).toHaveValue(first)
  await goTo(other, 'Reputation')
  const grid = await other.save('grid.csv', () =>
    other.page.getByRole('button', { name: 'Export CSV' }).click(),
  )
  expect(await readFile(grid.path, 'utf8')).toMatch(/^\ufeffFaction,.*Lantern.*\r\n.*,-?\d/)
})

test('a portrait is set from a picture and removed', async ({ app }) => {
  await start(app)
  await app.page.getByRole('button', { name: 'Details of Vex' }).click()
  await willPick(app, { 'vex.png': Buffer.from(await picture(app), 'base64') })
  await app.page.getByRole('button', { name: 'Choose a portrait' }).click()
  const portrait = app.page.getByRole('img', { name: 'Portrait of Vex' })
  await expect(portrait).toHaveJSProperty('naturalWidth', 240)
  await willPick(app, { 'broken.png': 'not a picture' })
  await app.page.getByRole('button', { name: 'Choose a portrait' }).click()
  await expect(app.page.getByText('That picture could not be read.')).toBeVisible()
  await app.page.getByRole('button', { name: 'Remove the portrait' }).click()
  await expect(portrait).toHaveCount(0)
})

test('an export for the players holds no private note', async ({ app }) => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Lantern')
  table.run(addEntry, { crewId, cents: -500, note: 'MARKER' })
  table.run(addEntry, { crewId, cents: 900, note: 'Salvage', shared: true })
  await openCampaign(app, table.whole)
  await app.page.getByRole('button', { name: 'Secrets' }).click()
  await app.page.getByRole('button', { name: 'Export CSV for players' }).click()
  const { path } = await app.save('a.csv', () =>
    app.page.getByRole('menuitem', { name: 'Lantern ledger' }).click(),
  )
  expect(await readFile(path, 'utf8')).toContain('-5.00,,\r\nJanuary,2400,9.00,,Salvage')
})

test('a workbook brings its roster and its ledger, whose dates can move to the campaign’s', async ({
  app,
}) => {
  await start(app)
  const dialog = await preview(app, {
    'book.xlsx': workbook({
      Notes: { rows: [['Session notes']] },
      Crew: {
        rows: [
          ['Name', 'ST'],
          ['Ada', 12],
        ],
      },
      Cash: {
        rows: [
          ['Date', 'Amount'],
          [new Date('2024-03-05'), -3.8],
        ],
      },
    }),
  })
  await expect(dialog.getByRole('checkbox', { name: 'book.xlsx › Notes' })).not.toBeChecked()
  await expect(dialog.getByRole('status')).toHaveText('Ready: 1 new member and 1 ledger entry.')
  await dialog.getByRole('checkbox', { name: 'Move all dates' }).check()
  await expect(dialog.getByRole('row', { name: 'January 2400' })).toContainText('−$3.80')
  await confirmImport(app)
  await expect.poll(shownIn(field(app, 'ST of Ada'))).toBe('12')
})

test('the GM settles a doubtful column and the decimal mark, below any file that was refused', async ({
  app,
}) => {
  await start(app)
  const dialog = await preview(app, { 'cash.csv': 'Item;Qty;Cost\nHull;2;1.800', 'old.gca4': 'x' })
  await expect(dialog).toContainText(/old\.gca4 cannot be imported.*cash\.csv.*Read as/)
  await expect(dialog.getByRole('status')).toContainText('column B (Qty) may be money too')
  await dialog.getByRole('combobox', { name: 'B: Qty' }).selectOption({ label: 'Leave out' })
  await dialog.getByRole('combobox', { name: 'Amounts are written' }).selectOption({ label: '1.800,50' })
  await expect(dialog.getByRole('row', { name: 'Hull' })).toContainText('−$1,800.00')
})
