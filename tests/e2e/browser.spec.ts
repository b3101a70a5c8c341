import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { preview } from 'vite'
import { expectAccessible } from '../support/axe'
import { ROOT } from '../support/driver'
import { backupFiles, button, campaignIn, expectOpen, recover, SAMPLE } from '../support/storage'
import { test } from '../support/web'

test('the local server keeps the backups that the desktop app finds later', async ({ web, launch }) => {
  const folder = join(web.data, 'Synced')
  const { url, printed, stop } = await web.serve('--backups', folder)
  expect(printed).toContain(`Backups go to ${folder}`)
  const page = await web.context.newPage()
  await page.clock.install()
  await page.goto(url)
  await button(page, 'Open sample campaign').click()
  await expectOpen(page, SAMPLE)
  await page.clock.fastForward(45_000)
  await expect.poll(() => backupFiles(folder)).toHaveLength(1)
  await stop()

  const desktop = await launch({ profile: web.data })
  await recover(desktop.page)
  await expectOpen(desktop.page, SAMPLE)
  await desktop.kill()
})

test('a second tab waits for the first, and persistent storage is requested', async ({ web }) => {
  const { url } = await web.serve()
  await web.context.addInitScript(() => {
    if (isSecureContext) navigator.storage.persist = async () => ((window as any).askedToPersist = true)
  })
  const [first, second] = [await web.context.newPage(), await web.context.newPage()]
  await first.goto(url)
  await button(first, 'Open sample campaign').click()
  await expectOpen(first, SAMPLE)
  expect(await first.evaluate('askedToPersist')).toBe(true)

  await second.goto(url)
  await expect(second.getByText('Crewbook is open in another tab')).toBeVisible()
  await expect(second.getByRole('button')).toHaveCount(0)
  await first.close()
  await expectOpen(second, SAMPLE)
})

test('on a static server, files go by download, picker and drop, and the last export shows', async ({
  web,
}) => {
  const options = { host: '127.0.0.1', port: 0 }
  const server = await preview({
    configFile: false,
    base: '/some/folder/',
    build: { outDir: join(ROOT, 'out/renderer') },
    preview: options,
  })
  const page = await web.context.newPage()
  await page.goto(server.resolvedUrls!.local[0])
  await button(page, 'Open sample campaign').click()
  const notice = page.getByRole('region', { name: 'Backup notice' })
  await expect(notice).toContainText('Never exported')
  await expectAccessible(page)

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.keyboard.press('ControlOrMeta+e'),
  ])
  expect(download.suggestedFilename()).toBe(`${SAMPLE}.crewbook`)
  const path = join(web.data, 'export.crewbook')
  await download.saveAs(path)
  expect(campaignIn(path).campaign.name).toBe(SAMPLE)
  await expect(notice).toContainText('Last export')
  await page.reload()
  await expect(notice).toContainText('Last export')

  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.keyboard.press('ControlOrMeta+o'),
  ])
  await picker.setFiles(path)
  await button(page, 'Keep both').click()
  await expectOpen(page, `${SAMPLE} (copy)`)

  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([text], 'dropped.crewbook'))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    readFileSync(path, 'utf8'),
  )
  await button(page, 'Replace mine').click()
  await expectOpen(page, SAMPLE)
  await server.close()
})

test('in a browser, a PDF goes through the print dialog with the sheet in place', async ({ web }) => {
  const page = await web.context.newPage()
  await page.goto((await web.serve()).url)
  await page.evaluate(() => {
    window.print = () => {
      Object.assign(window, { printed: document.querySelector('.print-job')!.textContent })
      dispatchEvent(new Event('afterprint'))
    }
  })
  await button(page, 'Open sample campaign').click()
  await page
    .getByRole('navigation', { name: 'Active crews' })
    .getByRole('link', { name: 'The Magpies' })
    .click()
  await expect(page.getByLabel('Crew name')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+p')
  await button(page, 'Save PDF').click()
  await expect.poll(() => page.evaluate('window.printed')).toContain('The Magpies')
  await expect(page).toHaveTitle(`${SAMPLE} – Crewbook`)
})
