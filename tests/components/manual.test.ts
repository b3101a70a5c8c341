import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { anchorOf } from '@renderer/features/help/markdown'
import { PAGES } from '@renderer/features/help/pages'
import HelpDialog from '@renderer/features/help/public/HelpDialog.vue'
import { mountDialog } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

const read = (path: string) => readFileSync(path, 'utf8')
const linksIn = (markdown: string) =>
  [...markdown.replace(/`[^`]*`/g, '').matchAll(/\]\(([^)]+)\)/g)].map(([, address]) => address)
const anchorsIn = (path: string) => [...read(path).matchAll(/^#+ (.+)/gm)].map(([, text]) => anchorOf(text))

test('every link in the docs leads to a file, and to a heading in it', () => {
  const docs = readdirSync('docs').filter((name) => name.endsWith('.md'))
  for (const path of ['README.md', 'CHANGELOG.md', ...docs.map((name) => join('docs', name))])
    for (const address of linksIn(read(path)).filter((each) => !each.startsWith('https:'))) {
      const [file, anchor] = address.split('#')
      const target = file ? join(dirname(path), file) : path
      expect(existsSync(target), `${address} in ${path}`).toBe(true)
      if (anchor) expect(anchorsIn(target), `${address} in ${path}`).toContain(anchor)
    }
  expect(linksIn(read('README.md'))).toEqual(expect.arrayContaining(docs.map((name) => `docs/${name}`)))
})

test('the app’s manual links only to pages that it has', () => {
  const linked = PAGES.flatMap(({ markdown }) => linksIn(markdown)).map((address) => address.split('.md')[0])
  expect(PAGES.map(({ name }) => name)).toEqual(expect.arrayContaining(linked))
})

test('a link in the manual opens its page at its heading', async () => {
  const scroll = vi.spyOn(Element.prototype, 'scrollIntoView')
  const page = await mountDialog(new TestCampaign().whole, HelpDialog, { start: 'formats' })
  await page.click('limited')
  expect((scroll.mock.contexts.at(-1) as Element).textContent).toBe('Limits')
  expect(document.activeElement?.getAttribute('aria-label')).toBe('Campaign files and limits')
})

test('the manual’s search marks the words, and scrolls to a passage that has them all', async () => {
  const scroll = vi.spyOn(Element.prototype, 'scrollIntoView')
  const page = await mountDialog(new TestCampaign().whole, HelpDialog)
  await page.type('Search the manual', 'UNDO redo')
  const marks = [...document.querySelectorAll('mark')].map((mark) => mark.textContent)
  expect(marks.length).toBeGreaterThan(1)
  expect(marks.filter((word) => !/undo|redo/i.test(word))).toEqual([])
  expect((scroll.mock.contexts.at(-1) as Element).textContent).toMatch(/undo.*redo|redo.*undo/is)
})
