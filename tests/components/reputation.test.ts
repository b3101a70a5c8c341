import { expect, test } from 'vitest'
import { createFaction, tieFactions } from '@shared/standing/commands/factions'
import { reputationOf } from '@shared/standing/reputation'
import ReputationScreen from '@renderer/features/reputation/ReputationScreen.vue'
import { readArchive } from '@renderer/stores/archive'
import { mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

async function grid() {
  const table = new TestCampaign()
  const crews = ['A', 'B', 'C'].map((name) => table.addCrew(name))
  const guild = table.run(createFaction, { name: 'Guild', kind: 'labor' })
  const navy = table.run(createFaction, { name: 'Navy', kind: 'authority' })
  table.run(tieFactions, { factionId: guild, otherId: navy, stance: 'rival' })
  const page = await mountScreen(table.whole, ReputationScreen)
  page.field('A with Guild').focus()
  return {
    ...page,
    values: () =>
      [guild, navy].map((id) => crews.map((crewId) => reputationOf(page.campaign.state, crewId, id))),
    focused: () => document.activeElement?.getAttribute('aria-label'),
    headers: (role: string) =>
      [...document.querySelectorAll(`[role=${role}]`)].map((each) => each.textContent.trim()),
    reasons: async () =>
      (await readArchive('standingHistory', [crews[0]!])).get(crews[0]!)!.changes.map(({ note }) => note),
    async enter(text: string, key: string) {
      await page.type(/^. with /, text)
      await page.press(key)
    },
    async paste(text: string) {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', text)
      document.activeElement!.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
      await page.settle()
    },
  }
}

test('Tab runs along a row, and Enter returns to the start of the next', async () => {
  const page = await grid()
  await page.enter('1', 'Tab')
  await page.enter('2', 'Tab')
  await page.enter('3', 'Enter')
  expect(page.focused()).toBe('A with Navy')
  for (const text of ['0', '-4', '5']) await page.enter(text, 'Tab')
  expect(page.focused()).toBe('C with Navy')
  expect(page.values()).toEqual([
    [1, 2, 3],
    [0, -4, 5],
  ])
})

test('Tab wraps to the next row, and is left to the browser after Escape', async () => {
  const page = await grid()
  for (let count = 0; count < 3; count++) await page.press('Tab')
  expect(page.focused()).toBe('A with Navy')
  await page.press('Escape')
  await page.press('Tab')
  expect(page.focused()).toBe('A with Navy')
})

test('a refused cell keeps the cursor, and Shift with an arrow steps', async () => {
  const page = await grid()
  await page.enter('9', 'Tab')
  expect(page.alerts()[0]).toContain('from −5 to +5')
  expect(page.focused()).toBe('A with Guild')
  await page.enter('4', 'Home')
  for (let count = 0; count < 2; count++) await page.press('ArrowUp', { shiftKey: true })
  expect(page.field('A with Guild').value).toBe('+5 Revered')
})

test('a reason goes to the change just made, wherever the selection has moved', async () => {
  const page = await grid()
  await page.enter('1', 'Enter')
  await page.fill(/^Reason/, 'Met at the docks')
  page.field('A with Navy').focus()
  await page.press('ArrowUp')
  await page.type('A with Guild', '3')
  await page.fill(/^Reason/, 'Broke the strike')
  expect(await page.reasons()).toEqual(['Met at the docks', 'Broke the strike'])

  await page.click('Edit the reason for Met at +1')
  await page.fill('Reason: Met at +1', 'Met in a bar')
  expect(await page.reasons()).toEqual(['Met in a bar', 'Broke the strike'])
})

test('a change knocks on to a rival, and can still be given its reason', async () => {
  const page = await grid()
  await page.paste('0\n2\n')
  await page.click('+4 Honored')
  await page.click('Apply changes')
  await page.fill('Reason: 0 to +4', 'Lent them a shuttle')
  expect(page.values().map(([first]) => first)).toEqual([4, 0])
  expect(await page.reasons()).toEqual(['', '', 'Lent them a shuttle', ''])
})

test('knock-on changes are offered again after their Undo, and not after their Redo', async () => {
  const page = await grid()
  await page.paste('0\n2\n')
  await page.click('+4 Honored')
  await page.click('Apply changes')
  async function isOfferedAfter(direction: 'undo' | 'redo') {
    await page.campaign.travel(direction)
    await page.settle()
    return page.text().includes('Word gets around')
  }
  expect(await isOfferedAfter('undo')).toBe(true)
  expect(await isOfferedAfter('redo')).toBe(false)
  expect(await isOfferedAfter('undo')).toBe(true)
  await page.click('Apply changes')
  expect(page.text()).not.toContain('Word gets around')
  expect(page.values().map(([first]) => first)).toEqual([4, 0])
})

test('a pasted block fills the grid as one step, or not at all', async () => {
  const page = await grid()
  await page.paste('1\t2\r\n3\t7\r\n')
  expect(page.alerts()[0]).toContain('Nothing was pasted. Row 2, column 2')
  await page.paste('1\t2\r\n\t-4\r\n')
  expect(page.values()).toEqual([
    [1, 2, null],
    [null, -4, null],
  ])
  await page.campaign.travel('undo')
  expect(page.values().flat()).toEqual(Array(6).fill(null))
})

test('factions are sorted, grouped, filtered and searched', async () => {
  const page = await grid()
  await page.paste('1\n2\n')
  await page.choose('Order of factions', 'Friendliest to A')
  expect(page.headers('rowheader')).toEqual(['Navy', 'Guild'])
  await page.click('Group by kind')
  await page.choose('Kind of faction', 'Authority')
  expect(page.headers('rowheader')).toEqual(['Authority', 'Navy'])
  await page.type('Find a faction or crew', 'c')
  expect(page.headers('columnheader')).toEqual(['Faction', 'C'])
})

test('a faction is added with a name', async () => {
  const page = await grid()
  await page.click('New faction')
  await page.press('Enter')
  expect(page.alerts()).toEqual(['A faction’s name cannot be empty.'])
  await page.type('Name', 'Choir')
  await page.click('Add faction')
  expect(page.headers('rowheader')).toEqual(['Choir', 'Guild', 'Navy'])
})
