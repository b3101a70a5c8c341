import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { campaignText } from '@shared/formats/campaignText'
import { MENU } from '@shared/ipc/menu'
import { type App, expect, test } from '../support/app'
import { openSample } from '../support/campaign'
import { button, expectOpen, rename, SAMPLE } from '../support/storage'
import { TestCampaign } from '../support/testCampaign'

function campaignFile(app: App, name: string) {
  const { whole } = new TestCampaign()
  const path = join(app.folder, `${name}.crewbook`)
  writeFileSync(path, campaignText({ ...whole, campaign: { ...whole.campaign, id: name, name } }))
  return path
}

test('the native menu has every action with its shortcut, and a shortcut fires once', async ({ app }) => {
  const items = await app.inMain(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.flatMap((menu: any) => menu.submenu?.items ?? [])
      .map(({ label, accelerator }: any) => ({ label, keys: accelerator ?? undefined })),
  )
  for (const { label, keys } of Object.values<any>(MENU)) expect(items).toContainEqual({ label, keys })

  await openSample(app)
  await rename(app, SAMPLE, 'One')
  await rename(app, 'One', 'Two')
  await rename(app, 'Two', 'Three')
  await app.page.keyboard.press('ControlOrMeta+z')
  await expectOpen(app.page, 'Two')
  await app.menu('Undo')
  await expectOpen(app.page, 'One')
  await app.page.keyboard.press('ControlOrMeta+Shift+z')
  await expectOpen(app.page, 'Two')
  await app.restart()
  await expectOpen(app.page, 'Two')
})

test('files open from the command line, from a second launch and from the system', async ({ app }) => {
  await app.quit()
  await app.start([campaignFile(app, 'first')])
  await expectOpen(app.page, 'first')

  await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).minimize())
  await app.launchAgain([campaignFile(app, 'second')])
  await expectOpen(app.page, 'second')
  const minimized = () =>
    app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((w: any) => w.isMinimized()))
  await expect.poll(minimized).toEqual([false])

  const openFile = (path: string) =>
    app.inMain((main, file) => main.app.emit('open-file', { preventDefault() {} }, file), path)
  await openFile(campaignFile(app, 'third'))
  await expectOpen(app.page, 'third')
  await openFile(join(app.folder, 'gone.crewbook'))
  await expect(
    app.page.getByText('gone.crewbook could not be read: the file or its folder is missing.'),
  ).toBeVisible()
})

test('the window and the last folder are remembered, and a name is made safe for a file', async ({ app }) => {
  await openSample(app)
  await rename(app, SAMPLE, 'São/Ж: 龍 🚀')
  const { path } = await app.save('a.crewbook', () => app.menu('Export campaign'))
  await app.inMain(({ BrowserWindow }) =>
    BrowserWindow.fromId(1).setBounds({ x: 40, y: 60, width: 900, height: 600 }),
  )
  await app.restart()
  expect(await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).getNormalBounds())).toMatchObject({
    x: 40,
    y: 60,
  })

  await expect(button(app.page, 'Undo')).toBeVisible()
  await app.menu('Export campaign')
  await expect.poll(app.dialogs).toMatchObject([{ defaultPath: join(path, '../São-Ж- 龍 🚀.crewbook') }])
})

test('a name typed without its extension gets one, and replaces no file unasked', async ({ app }) => {
  await openSample(app)
  const path = `${await app.willSave('Session 3.5')}.crewbook`
  writeFileSync(path, 'old')
  await app.willAnswer('Replace')
  await app.menu('Export campaign')
  await expect.poll(() => readFileSync(path, 'utf8')).toContain(SAMPLE)
  expect((await app.dialogs())[1]).toMatchObject({ message: 'Session 3.5.crewbook already exists.' })
})

test('the menu does nothing behind a native dialog, and brings back a minimized window', async ({ app }) => {
  await openSample(app)
  await rename(app, SAMPLE, 'One')
  await app.inMain(({ dialog }) => {
    dialog.showOpenDialog = () => new Promise((answer) => Object.assign(globalThis, { answer }))
  })
  await app.menu('Import files')
  await expect.poll(() => app.inMain(() => 'answer' in globalThis)).toBe(true)
  await app.menu('Undo')
  await app.inMain(() => (globalThis as any).answer({ canceled: true, filePaths: [] }))

  const isMinimized = () => app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).isMinimized())
  await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).minimize())
  await app.menu('Journal')
  await expect(app.page.getByRole('heading', { level: 1, name: 'Journal' })).toBeVisible()
  expect(await isMinimized()).toBe(false)
  await app.restart()
  await expectOpen(app.page, 'One')
})

test('a shortcut follows the letter, and its place only on a keyboard without Latin letters', async ({
  app,
}) => {
  await openSample(app)
  const isTaken = (key: string, code: string) =>
    app.page.evaluate(
      (press) =>
        !dispatchEvent(
          new KeyboardEvent('keydown', { ...press, ctrlKey: true, metaKey: true, cancelable: true }),
        ),
      { key, code },
    )
  // Dvorak, Russian and French.
  expect([await isTaken(';', 'KeyZ'), await isTaken('я', 'KeyZ'), await isTaken('&', 'Digit1')]).toEqual([
    false,
    true,
    true,
  ])
})

test('a crashed page offers to reload, and comes back with its campaign', async ({ app }) => {
  await openSample(app)
  await app.willAnswer('Reload')
  await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).webContents.forcefullyCrashRenderer())
  await expect.poll(app.dialogs).toMatchObject([{ buttons: ['Reload', 'Quit'] }])
  // Playwright lets go of a page that has crashed, so the new one is read through the main process.
  const title = () =>
    app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).webContents.executeJavaScript('document.title'))
  await expect.poll(() => title().catch(String)).toContain(SAMPLE)
})

test('the page has no Node, and cannot reach even a server on this computer', async ({ app }) => {
  let visits = 0
  const server = createServer((_request, response) => response.end(String(++visits))).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as any).port}/`
  app.allowError(/Content Security Policy/)

  const found = await app.page.evaluate(async (address) => {
    const { crewbook, require, process } = window as any
    const fetched = await fetch(address, { mode: 'no-cors' }).then(Boolean, () => false)
    return { fetched, node: Boolean(require ?? process), bridge: Object.keys(crewbook) }
  }, url)
  server.close()
  expect({ ...found, visits }).toEqual({
    fetched: false,
    node: false,
    bridge: ['request', 'onNotice'],
    visits: 0,
  })
})

test('launch needs only the Latin fonts, and another alphabet loads its own', async ({ app }) => {
  const loaded = () =>
    app.page.evaluate(() => [
      ...new Set([...document.fonts].flatMap(({ family, status }) => (status === 'loaded' ? family : []))),
    ])
  await openSample(app)
  expect(await loaded()).toEqual(['Inter Latin', 'Space Grotesk Latin'])
  await rename(app, SAMPLE, 'Сороки')
  await expect.poll(loaded).toContain('Inter')
})

test('the usual paper follows the system’s region, not the language of the menus', async ({ app }) => {
  await openSample(app)
  await app.inMain((main) => void (main.app.getLocaleCountryCode = () => 'DE'))
  await app.page.reload()
  await expectOpen(app.page, SAMPLE)
  await app.menu('Print or save as PDF')
  await expect(app.page.getByLabel('Paper', { exact: true }).locator('option:checked')).toHaveText('A4')
})
