import { expect } from '@playwright/test'
import { readPdf } from '../support/pdf'
import { test } from '../support/web'

test('a browser prints the paper, and not the screen, through its own print dialog', async ({ web }) => {
  const { url } = await web.serve()
  const page = await web.context.newPage()
  // A headless browser has no print dialog, so the test prints the page when it is asked for one.
  const asked = new Promise((resolve) => void page.exposeFunction('print', () => resolve(null)))
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.goto(url)
  await page.getByRole('button', { name: 'Open sample campaign' }).click()
  await page.getByRole('navigation', { name: 'Active crews' }).getByText('The Magpies').click()
  await expect(page.getByRole('heading', { level: 1, name: 'The Magpies' })).toBeAttached()
  await page.keyboard.press('ControlOrMeta+p')
  await page.getByRole('button', { name: 'Save PDF' }).click()
  await asked

  const { pages, text } = await readPdf(await page.pdf({ preferCSSPageSize: true }))
  expect(pages).toHaveLength(2)
  expect(text).toContain('Bram Halloran')
  expect(text).not.toContain('Save PDF')
  await expect(page.getByRole('dialog')).toBeHidden()
})
