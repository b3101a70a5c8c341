import { createPage } from '@shared/notes/commands/pages'
import { expect, test } from '../support/app'
import { goTo, openCampaign, openSample, saved } from '../support/campaign'
import { TestCampaign } from '../support/testCampaign'

test('a page is written, linked, undone as one step, and kept on quitting', async ({ app }) => {
  const text = () => app.page.getByRole('article')
  await openSample(app)
  await goTo(app, 'Notes')
  const { page } = app
  await page.getByRole('button', { name: 'New page' }).click()
  await page.getByRole('dialog').getByLabel('Title').fill('Heist')
  await page.keyboard.press('Enter')
  await expect(page.locator('.cm-content')).toBeFocused()

  await page.keyboard.type('Ask @the magp')
  await expect(page.getByRole('option').first()).toContainText('The Magpies')
  await expect(page.getByRole('option')).toHaveCount(1)
  await page.keyboard.press('Enter')
  await expect(page.locator('[data-dirty]')).toHaveCount(0)
  await page.keyboard.type(' about it')
  await text().locator('.md-link').hover()
  await expect(page.getByRole('tooltip')).toContainText(/HP.*Fund/)

  await page.keyboard.press('Tab')
  await saved(app)
  await app.menu('Undo')
  await expect(text()).not.toContainText('Ask')
  await app.menu('Redo')
  await expect(text()).toContainText('Ask The Magpies about it')

  await page.getByLabel('Page text').press('ControlOrMeta+End')
  await page.keyboard.type(' oops')
  await app.menu('Undo')
  await expect(text()).toContainText(/Ask The Magpies about it$/)
  await page.keyboard.type(' tonight')
  await page.reload()
  await expect(text()).toContainText('about it tonight')

  await page.getByLabel('Page text').focus()
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type(', alone')
  await app.restart()
  await goTo(app, 'Notes')
  await app.page.getByRole('link', { name: 'Heist' }).click()
  await expect(text()).toContainText('about it tonight, alone')
})

test('a web link goes to the system’s browser on a click, and no other link does', async ({ app }) => {
  const table = new TestCampaign()
  table.run(createPage, {
    name: 'Links',
    text: '[Rules](https://example.org/rules) [Disk](file:///notes.md)',
  })
  await openCampaign(app, table.whole)
  await app.inMain(({ shell }) => {
    const opened: string[] = ((globalThis as any).opened = [])
    shell.openExternal = async (url: string) => void opened.push(url)
  })
  await goTo(app, 'Notes')
  const links = app.page.getByRole('article').getByRole('link')
  await expect(links).toHaveText(['Rules'])
  await links.click()
  await expect.poll(() => app.inMain(() => (globalThis as any).opened)).toEqual(['https://example.org/rules'])
})

test('dice in a page are rolled by a click, and a page is dragged to a folder', async ({ app }) => {
  const table = new TestCampaign()
  table.run(createPage, { name: 'Quill', folder: 'People' })
  table.run(createPage, { name: 'Loot', text: 'It holds 3d6+100 coins.' })
  await openCampaign(app, table.whole)
  await goTo(app, 'Notes')
  const { page } = app
  await page.getByRole('button', { name: 'Roll 3d6+100' }).click()
  await expect(page.getByRole('dialog')).toContainText(/Rolled 3d6\+100 for 1\d\d/)
  await page.keyboard.press('Escape')

  const list = page.getByRole('navigation', { name: 'Pages' })
  await list.getByRole('link', { name: 'Loot' }).dragTo(list.getByRole('button', { name: /^People/ }))
  await expect(page.getByLabel('Folder', { exact: true })).toHaveValue('People')
})

test('an embedded page stays drawn in the editor until the cursor enters its line', async ({ app }) => {
  const { page } = app
  const table = new TestCampaign()
  table.run(createPage, { name: 'Inn', text: 'Warm **beer**\n\n![[Town]]' })
  const id = table.run(createPage, { name: 'Town', text: 'Muddy\n![[Inn]]\nThe end' })
  await openCampaign(app, table.whole)
  await page.evaluate(`location.hash = '/notes/${id}'`)
  await expect(page.locator('.md-embed')).toContainText('Warm beer')
  await page.getByText('The end').last().click()
  const editor = page.locator('.cm-content')
  await expect(editor.locator('.md-embed')).toContainText('Warm beer')
  await editor.getByText('beer').click()
  await expect(editor).toContainText('![[Inn]]')
  await expect(editor.locator('.md-embed')).toHaveCount(0)
})
