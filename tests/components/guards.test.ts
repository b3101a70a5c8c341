import { expect, test, vi } from 'vitest'
import { h, shallowRef, type VNodeChild } from 'vue'
import { refuse } from '@shared/core/refusal'
import SettingsScreen from '@renderer/features/settings/SettingsScreen.vue'
import { listenForMenu } from '@renderer/host/menu'
import { integer } from '@renderer/stores/codecs'
import AskDialog from '@renderer/ui/AskDialog.vue'
import DiceEntry from '@renderer/ui/DiceEntry.vue'
import { openDialog, overlays } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { mountDialog, mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

const show = (draw: () => VNodeChild, address?: string) =>
  mountScreen(new TestCampaign().whole, draw, {}, address)
const button = (label: string, onClick: () => unknown, props = {}) =>
  h(UiButton, { onClick, ...props }, () => label)
const number = (props: object = {}) =>
  h(UiField<number>, { modelValue: 40, label: 'How many', codec: integer, ...props })

test.each([
  ['waits for a button', {}],
  ['saves by itself', { save: () => {} }],
])('no button or dice form acts over refused text in a field that %s', async (_, props) => {
  const act = vi.fn()
  const request = { count: 1, sides: 20 }
  const page = await show(() => [number(props), button('Add', act), h(DiceEntry, { request, roll: act })])
  await page.type('How many', 'five')
  await page.click('Add')
  page.field('Your dice').focus()
  await page.press('Enter')
  expect(act).not.toHaveBeenCalled()
  expect(document.activeElement).toBe(page.field('How many'))
  expect(page.field('How many').value).toBe('five')

  await page.press('Escape')
  await page.click('Add')
  expect(act).toHaveBeenCalledOnce()
})

test('a button waits for a save that is under way, and acts only if that is accepted', async () => {
  const stored = shallowRef(40)
  const seen: number[] = []
  const save = async (value: number) => {
    await new Promise(setImmediate)
    stored.value = value > 50 ? refuse('Too many.') : value
  }
  const page = await show(() => [
    number({ modelValue: stored.value, save }),
    button('Add', () => seen.push(stored.value)),
  ])
  for (const text of ['99', '5']) {
    await page.type('How many', text)
    await page.click('Add')
  }
  expect(seen).toEqual([5])
})

test('refused text in a form does not stop what is outside it', async () => {
  const act = vi.fn()
  const page = await show(() => [h(UiForm, { action: act }, () => number()), button('Print', act)])
  await page.fill('How many', 'five')
  await page.click('Print')
  expect(act).toHaveBeenCalledOnce()
})

test('a double click acts once on any button but a stepper', async () => {
  const [plain, styled, step] = [vi.fn(), vi.fn(), vi.fn()]
  const page = await show(() => [
    h('button', { onClick: plain }, 'Fire'),
    button('Delete', styled),
    button('More', step, { repeats: true }),
  ])
  for (const name of ['Fire', 'Delete', 'More']) for (const detail of [1, 2]) await page.click(name, detail)
  expect([plain, styled, step].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 2])
})

test('arrow keys in a select change nothing until Enter, and Escape goes back', async () => {
  const save = vi.fn()
  const options = ['None', 'A', 'B', 'C'].map((label) => ({ label, value: label }))
  const page = await show(() => h(UiSelect<string>, { modelValue: 'None', label: 'Part of', options, save }))
  const select = page.field('Part of')
  async function arrowDown() {
    select.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown' }))
    select.value = String(Number(select.value) + 1)
    select.dispatchEvent(new Event('change'))
    await page.settle()
  }
  select.focus()
  await arrowDown()
  await page.press('Escape')
  expect(select.value).toBe('0')
  await arrowDown()
  await arrowDown()
  expect(save).not.toHaveBeenCalled()
  await page.press('Enter')
  await page.choose('Part of', 'C')
  expect(save.mock.calls).toEqual([['B'], ['C']])
})

test('Reset clears a refused house rule and its error, even at the default', async () => {
  const page = await show(() => h(SettingsScreen), '/?tab=Ship rules')
  const before = page.field('Crew save DC').value
  await page.fill('Crew save DC', '99999')
  expect(page.alerts()).toHaveLength(1)
  await page.click('Reset Crew save DC')
  expect(page.alerts()).toEqual([])
  expect(page.field('Crew save DC').value).toBe(before)
})

test('a click outside closes a dialog, but not the rest of the double click that opened it', async () => {
  const page = await mountDialog(new TestCampaign().whole, AskDialog, {
    title: 'Sure?',
    message: '',
    choices: [],
  })
  const outside = document.querySelector('.dialog-overlay')!
  for (const detail of [2, 1]) {
    expect(page.isDialogOpen()).toBe(true)
    for (const type of ['pointerdown', 'click']) outside.dispatchEvent(new MouseEvent(type, { detail }))
    await page.settle()
  }
  expect(page.isDialogOpen()).toBe(false)
})

test('Enter in a form’s list submits it, unless the form says why it cannot', async () => {
  const [action, why] = [vi.fn(), shallowRef('Not yet.')]
  const page = await show(() =>
    h(UiForm, { action }, () => [
      h(UiSelect<number>, { modelValue: 1, label: 'Outcome', options: [{ value: 1, label: 'Won' }] }),
      h(UiButton, { submit: true, why: why.value }, () => 'Settle'),
    ]),
  )
  page.field('Outcome').focus()
  await page.press('Enter')
  expect(action).not.toHaveBeenCalled()
  why.value = ''
  await page.settle()
  await page.press('Enter')
  expect(action).toHaveBeenCalledOnce()
})

test('a dialog that is asked for twice while it loads opens once, and can still open over itself', async () => {
  const props = { title: 'Sure?', message: '', choices: [{ label: 'Yes', value: true }] }
  const open = () => openDialog(Promise.resolve({ default: AskDialog }), props)
  const page = await show(() => button('Ask', () => [open(), open()]))
  await page.click('Ask')
  expect(overlays.value).toHaveLength(1)
  void open()
  await page.settle()
  expect(overlays.value).toHaveLength(2)
})

test('a shortcut that is held acts once, except Undo and Redo', () => {
  const acted: string[] = []
  listenForMenu((action) => acted.push(action))
  for (const keys of [{ key: 'F8' }, { key: 'e', ctrlKey: true }, { key: 'z', ctrlKey: true }])
    for (const repeat of [false, true]) dispatchEvent(new KeyboardEvent('keydown', { ...keys, repeat }))
  expect(acted).toEqual(['blankPlayers', 'exportCampaign', 'undo', 'undo'])
})
