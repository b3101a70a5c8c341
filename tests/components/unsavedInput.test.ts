import { createPinia } from 'pinia'
import { expect, onTestFinished, test, vi } from 'vitest'
import { h, shallowRef } from 'vue'
import { createCrew, editCrew } from '@shared/crews/commands/crews'
import RosterAdd from '@renderer/features/crews/RosterAdd.vue'
import EmblemDialog from '@renderer/features/emblems/EmblemDialog.vue'
import NewFactionDialog from '@renderer/features/factions/NewFactionDialog.vue'
import { perform } from '@renderer/features/shell/actions'
import { useCampaign } from '@renderer/stores/campaign'
import { keepInterruptedEdits } from '@renderer/stores/interruptedEdits'
import { openDialog } from '@renderer/ui/overlays'
import UiAdd from '@renderer/ui/UiAdd.vue'
import UiField from '@renderer/ui/UiField.vue'
import { mountDialog, mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

test('shortcuts leave an open form alone, and the manual opens over it', async () => {
  const page = await mountDialog(new TestCampaign().whole, NewFactionDialog)
  await page.type('Name', 'Choir')
  for (const action of ['palette', 'Journal', 'print', 'newCrew', 'undo'] as const) await perform(action)
  await page.settle()
  expect(page.text()).toContain('Finish or cancel the open dialog first.')
  for (const action of ['help', 'help'] as const) {
    void perform(action)
    await page.settle()
  }
  expect(document.querySelectorAll('[role=dialog]')).toHaveLength(2)
  await page.click('Close')
  expect(page.field('Name').value).toBe('Choir')
})

test('one stray Escape, even if it is held, does not discard a passage typed into a dialog', async () => {
  const page = await mountDialog(new TestCampaign().whole, NewFactionDialog)
  await page.type('GM’s notes', 'Owes the Magpies a favor')
  await page.press('Escape')
  await page.press('Escape', { repeat: true })
  expect(page.alerts()[0]).toContain('Press Escape again')
  await page.press('Escape')
  expect(page.isDialogOpen()).toBe(false)
})

test('a draft that format 1 left comes back, and goes once it is added', async () => {
  localStorage.setItem('draft New member crew1', '{"text":"Zebra"}')
  const add = vi.fn()
  const page = await mountScreen(new TestCampaign().whole, UiAdd, {
    owner: 'crew1',
    label: 'New member',
    action: 'Add',
    add,
  })
  await page.click('Add')
  expect(add).toHaveBeenCalledWith('Zebra')
  expect(localStorage.getItem('draft New member crew1')).toBeNull()
})

test.each([
  ['is finished if the page went before it was stored', false],
  ['is not made twice if it was stored after all', true],
])('an edit cut off by a reload %s', async (_, wasStored) => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Magpies')
  const save = (name: string) => useCampaign().dispatch(editCrew, { crewId, fields: { name } })
  const page = await mountScreen(table.whole, () =>
    h(UiField<string>, { modelValue: 'Magpies', label: 'Name', save }),
  )
  const stop = keepInterruptedEdits()
  await page.type('Name', 'Crows')
  let release = () => {}
  void page.campaign.enqueue(() => new Promise<void>((resolve) => (release = resolve)))
  dispatchEvent(new Event('pagehide'))
  await Promise.resolve()
  stop()
  if (wasStored) release()
  if (wasStored) await page.campaign.enqueue(async () => {})

  const campaign = useCampaign(createPinia())
  await campaign.open(table.whole.campaign.id)
  const sent = vi.fn()
  campaign.$onAction(({ name }) => name === 'act' && sent())
  onTestFinished(keepInterruptedEdits())
  await page.settle()
  expect(campaign.state.crews.get(crewId)!.name).toBe('Crows')
  expect(sent).toHaveBeenCalledTimes(wasStored ? 0 : 1)
  expect(localStorage.getItem(`interrupted edits ${table.whole.campaign.id}`)).toBeNull()
})

test('a name that is typed but not added waits with its crew', async () => {
  const table = new TestCampaign()
  const [first, second] = ['Magpies', 'Mob'].map((name) => table.crew(table.addCrew(name)))
  const crew = shallowRef(first!)
  const page = await mountScreen(table.whole, () => h(RosterAdd, { key: crew.value.id, crew: crew.value }))
  await page.fill('New member', 'Zebra')
  crew.value = second!
  await page.settle()
  expect(page.field('New member').value).toBe('')
  crew.value = first!
  await page.settle()
  await page.click('Add member')
  expect([...page.campaign.state.people.values()].map(({ name }) => name)).toEqual(['Zebra'])
  expect(page.field('New member').value).toBe('')
})

test('Undo does not reach behind a form, and closes a dialog whose crew it takes away', async () => {
  const page = await mountDialog(new TestCampaign().whole, NewFactionDialog)
  const id = await page.campaign.dispatch(createCrew, { name: 'Mob' })
  await perform('undo')
  expect(page.campaign.state.crews.size).toBe(1)
  await page.click('Cancel')

  void openDialog(EmblemDialog, { collection: 'crews', id })
  await page.settle()
  await perform('undo')
  expect(page.campaign.state.crews.size).toBe(0)
  expect(page.isDialogOpen()).toBe(false)
})
