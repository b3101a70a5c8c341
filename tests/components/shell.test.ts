import { expect, test } from 'vitest'
import { MENU, SCREENS } from '@shared/ipc/menu'
import { PAGES } from '@renderer/features/help/pages'
import { VIEWS } from '@renderer/screens'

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
