import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { openSample } from '../support/campaign'
import { PIXEL } from '../support/vault'

test('a vault is imported, searched, imported again and exported', async ({ app }) => {
  const { page } = app
  const root = join(app.folder, 'Vault')
  mkdirSync(join(root, 'npcs'), { recursive: true })
  writeFileSync(join(root, 'npcs/Ysolde.md'), 'She hides the **Zephyr’s key** in [[Tarn]].\n\n![[face.png]]')
  writeFileSync(join(root, 'Tarn.md'), 'A cold moon.')
  writeFileSync(join(root, 'Broken.md'), Uint8Array.of(0xff))
  writeFileSync(join(root, 'face.png'), Buffer.from(PIXEL, 'base64'))
  const dialog = page.getByRole('dialog', { name: 'Import notes' })
  async function bring(status: string) {
    await app.willOpen([root])
    await app.menu('Import a folder of notes')
    await expect(dialog.getByRole('status')).toHaveText(status)
    await expect(dialog).toContainText('Broken.md: This file is not UTF-8')
    await dialog.getByRole('button', { name: 'Import', exact: true }).click()
    await expect(dialog).toBeHidden()
  }

  await openSample(app)
  await bring('Ready: 2 new pages.')
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox', { name: 'Find' }).fill("zephyr's key")
  await page.getByRole('option', { name: 'She hides the Zephyr’s key in Tarn.' }).click()
  await expect(
    page.getByRole('article', { name: 'Ysolde' }).locator('img[src^="data:image/webp"]'),
  ).toBeAttached()

  writeFileSync(join(root, 'Tarn.md'), 'A warm moon.')
  await bring('Ready: 1 update.')

  await app.willOpen([app.folder])
  await app.menu('Export notes and records')
  await page.getByRole('button', { name: 'Save a folder' }).click()
  await expect(page.getByText('Exported the folder')).toBeVisible()
  const exported = join(
    app.folder,
    readdirSync(app.folder).find((name) => name.endsWith(' notes'))!,
  )
  expect(readFileSync(join(exported, 'Tarn.md'), 'utf8')).toBe('A warm moon.')
  expect(readdirSync(join(exported, 'Records/Crews'))).toContain('The Magpies.md')
})
