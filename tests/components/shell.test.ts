import { expect, test, vi } from 'vitest'
import { MENU, SCREENS } from '@shared/ipc/menu'
import { PAGES } from '@renderer/features/help/pages'
import HelpDialog from '@renderer/features/help/public/HelpDialog.vue'
import { VIEWS } from '@renderer/screens'
import { mountDialog } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

test('every screen of the sidebar has a view and a page of the manual', () => {
  expect(Object.keys(VIEWS).sort()).toEqual(SCREENS.toSorted())
  for (const { manual } of Object.values(VIEWS)) expect(PAGES.map(({ name }) => name)).toContain(manual)
})

test('Ctrl+1 to 9 keep their screens', () => {
  const screenOf = (digit: string) => SCREENS.find((name) => MENU[name].keys === `CmdOrCtrl+${digit}`)
  expect([...'123456789'].map(screenOf).join(' ')).toBe(
    'Overview Crews Reputation Licenses Ledger Upkeep Jobs Encounter Ships',
  )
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
