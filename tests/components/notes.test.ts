import { mount } from '@vue/test-utils'
import { expect, test, vi } from 'vitest'
import { createPage, editPage, writePage } from '@shared/notes/commands/pages'
import NotesScreen from '@renderer/features/notes/NotesScreen.vue'
import { readArchive } from '@renderer/stores/archive'
import type { Reading } from '@renderer/ui/markdown/draw'
import MarkdownView from '@renderer/ui/markdown/MarkdownView.vue'
import { mountScreen } from '../support/mount'
import { forPlayers } from '../support/players'
import { TestCampaign } from '../support/testCampaign'

const view = (text: string, reading = {}) => mount(MarkdownView, { props: { text, reading } })

test('HTML stays text, and no picture comes from outside', () => {
  const html = '<img src="https://example.org/a.png"><b>100%</b> <!-- hi -->'
  const drawn = view(`${html}\n\n<script>1</script>\n\n![Map](https://example.org/a.png)\n\n[Quill]: fixer`)
  expect(drawn.find('img, b, script, [href], [src]').exists()).toBe(false)
  for (const part of [html, '<script>1</script>', 'Picture: Map', '[Quill]: fixer'])
    expect(drawn.text()).toContain(part)
})

test('only a web link opens, and only on a click', async () => {
  const openWebLink = vi.fn()
  const drawn = view('[a](https://example.org) [b](javascript:1) [c](file:///c)', { openWebLink })
  expect(drawn.findAll('a').map((each) => each.text())).toEqual(['a'])
  expect(openWebLink).not.toHaveBeenCalled()
  await drawn.get('a').trigger('click')
  expect(openWebLink.mock.calls).toEqual([['https://example.org/']])
})

test('ticking a task changes its own box, and Undo takes that back', async () => {
  const table = new TestCampaign()
  const text = '---\na: b\n---\n```\n- [ ] code\n```\n\n- [ ] first\n\n  > 1. [ ] second'
  const id = table.run(createPage, { name: 'Prep', text })
  const page = await mountScreen(table.whole, NotesScreen, { id })
  const stored = async () => (await readArchive('pageTexts', [id])).get(id)!.text
  await page.click('second')
  expect(await stored()).toBe(text.replace('[ ] second', '[x] second'))
  await page.campaign.travel('undo')
  await page.settle()
  expect(await stored()).toBe(text)
  expect(page.field('second').checked).toBe(false)
  expect(page.text()).toContain('Undone: Edited the page “Prep.”')
})

test('a page is made in a new folder, and refuses an empty title', async () => {
  const page = await mountScreen(new TestCampaign().whole, NotesScreen)
  await page.click('Write the first page')
  await page.fill('Title', 'Quill')
  await page.fill('Folder', 'People/Fixers')
  await page.click('Create page')
  expect(page.button('Actions for Fixers')).toBeTruthy()
  await page.fill('Title', ' ')
  expect(page.alerts()).toEqual(['A page’s title cannot be empty.'])
  await page.fill('Title', 'Quill')
})

test('a link in front matter shows its name, and never its id', () => {
  expect(view('---\nboss: "[[Quill^0abc]]"\nhome: [[Sable]]\n---\nText').get('pre').text()).toBe(
    'boss: "Quill"\nhome: Sable',
  )
})

test('an embed shows its page in place, one level deep, and follows a change to it', async () => {
  const table = new TestCampaign()
  const pageId = table.run(createPage, { name: 'Inn', text: 'Warm beer\n![[Town]]' })
  const id = table.run(createPage, { name: 'Town', text: 'Muddy\n![[Inn]]\nAsk at ![[Inn]]\n\n![[Nowhere]]' })
  const page = await mountScreen(table.whole, NotesScreen, { id })
  const embedded = () => [...document.querySelectorAll('.md-embed')].map(({ textContent }) => textContent)
  await page.settle()
  expect(embedded()).toEqual(['InnWarm beerTown'])
  expect(page.text()).toMatch(/Ask at InnNowhere/)
  await page.campaign.dispatch(writePage, { pageId, text: 'Cold beer' })
  await page.settle()
  expect(embedded()).toEqual(['InnCold beer'])
})

test.each([
  '- ![[Inn]]\n- Next',
  '- One\n  ![[Inn]]\n  More\n- Next',
  '1. One\n   - ![[Inn]]\n2. Next',
  '> ![[Inn]]\n> ![[Inn]]\n> Next',
  '> - ![[Inn]]\n>\n> Next',
  '- > ![[Inn]]\n\nNext',
  '> [!note] Title\n> ![[Inn]]\n> Next',
  'One\n  ![[Inn]]\nNext',
  '- [ ] ![[Inn]]\n- See ![[Inn]]\n\n```\n- ![[Inn]]\n```\nNext',
])('the players have an embed where the GM has it: %j', (text) => {
  const table = new TestCampaign()
  for (const page of [
    { name: 'Inn', text: 'Beer' },
    { name: 'Town', text },
  ])
    table.run(editPage, { pageId: table.run(createPage, page), visibility: 'open' })
  function nesting(text: string, reading: Reading) {
    const { element } = view(text, reading)
    const html = element.innerHTML.replace(/<(\/?)(\w+)[^>]*>/g, '<$1$2>')
    return html.match(/<\/?(?:li|blockquote|div)>|Beer|More|Next/g)
  }
  expect(nesting(forPlayers(table).pages[1]!.text, {})).toEqual(nesting(text, { embed: () => 'Beer' }))
})
