import { expect, it } from 'vitest'
import { effectScope } from 'vue'
import JournalLines from '@renderer/features/journal/JournalLines.vue'
import JournalScreen from '@renderer/features/journal/JournalScreen.vue'
import { useSessionPage } from '@renderer/features/notes/public/sessionPage'
import RecapDialog from '@renderer/features/journal/RecapDialog.vue'
import NoteField from '@renderer/features/notes/public/NoteField.vue'
import { writeNote } from '@shared/campaign/commands/campaign'
import { editMember } from '@shared/crews/commands/members'
import { linkText } from '@shared/notes/markdown/links'
import { shareRecap } from '@shared/recap/commands/recaps'
import { createPage, deletePages, editPage } from '@shared/notes/commands/pages'
import { mountDialog, mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

it('opens on the story, however much bookkeeping has come since, and finds notes by the crew that they link to', async () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Kites', [{}])
  table.addCrew('Owls')
  table.run(writeNote, { note: `Watch ${linkText({ id: crewId, name: 'Kites' })}`, shared: false })
  table.run(writeNote, { note: 'Unrelated', shared: false })
  table.run(editMember, { personIds: [table.roster(crewId)[0]!.id], fields: { ht: 12 } })
  while (table.whole.campaign.journalPages < 8)
    table.edit((tx) => {
      for (let count = 0; count < 200; count++) tx.log({ kind: 'crewRolesConfirmed' })
    })
  const page = await mountScreen(table.whole, JournalScreen)
  await page.settle()
  const shown = () =>
    page.wrapper
      .getComponent(JournalLines)
      .props('lines')
      .map(({ text }) => text)
      .join('\n')
  expect(shown()).toContain('Unrelated')
  expect(shown()).not.toContain('Changed the HT')

  await page.choose('Crew', 'Kites')
  expect(shown()).toContain('Watch')
  expect(shown()).not.toMatch(/Unrelated|Owls/)
  await page.click(/^Show (it|them)$/)
  expect(shown()).toContain('Changed the HT')
})

it('shares an edited recap but never one with secrets, and finds the last one', async () => {
  const table = new TestCampaign()
  table.run(writeNote, { note: 'We reached port', shared: true })
  table.run(writeNote, { note: 'The duke did it', shared: false })
  const page = await mountDialog(table.whole, RecapDialog, { session: 1 })
  await page.settle()
  expect(page.text()).toContain('We reached port')
  expect(page.text()).not.toContain('The duke did it')
  page.wrapper.getComponent(NoteField).vm.$emit('update:modelValue', 'My own words')

  await page.click('Include private notes and secrets')
  expect(page.text()).toContain('The duke did it')
  await page.click('Share as a page')
  expect(page.campaign.state.campaign.recaps).toBeUndefined()
  await page.click('Include private notes and secrets')
  await page.click('Share as a page')
  expect(page.isDialogOpen()).toBe(false)

  const last = effectScope().run(() => useSessionPage(() => page.campaign.state.campaign.recaps ?? []))!
  await page.settle()
  expect(last.value).toMatchObject({ session: 1, text: 'My own words' })
  const pageId = await page.campaign.dispatch(shareRecap, { session: 2, text: 'Later' })
  await page.settle()
  expect(last.value?.text).toBe('Later')
  await page.campaign.dispatch(deletePages, { pageIds: [pageId] })
  expect(last.value?.session).toBe(1)
})

it('finds a note by the title that its linked page has now', async () => {
  const table = new TestCampaign()
  const pageId = table.run(createPage, { name: 'Heist' })
  table.run(writeNote, { note: `See ${linkText({ id: pageId, name: 'Heist' })}`, shared: false })
  table.run(editPage, { pageId, name: 'Rescue' })
  const page = await mountScreen(table.whole, JournalScreen)
  await page.type('Search the journal', 'see rescue')
  expect(page.wrapper.getComponent(JournalLines).props('lines')).toHaveLength(1)
  await page.type('Search the journal', 'see heist')
  expect(page.text()).toContain('Nothing in the journal matches')
})
