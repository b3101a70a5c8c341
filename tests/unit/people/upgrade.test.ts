import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { wordsFor } from '@shared/campaign/words'
import { readCampaignFile } from '@shared/formats/campaignFile'

const text = readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url), 'utf8')
const read = (document: object) => readCampaignFile(new TextEncoder().encode(JSON.stringify(document)))

it('makes each contact an NPC, whom history still names', () => {
  const [old, whole] = [JSON.parse(text), read(JSON.parse(text))]
  expect(whole.npcs.size).toBe(old.contacts.length)
  for (const { id, name, notes, hidden, ...relation } of old.contacts) {
    expect(whole.npcs.get(id)).toMatchObject({ name, notes, ...(hidden && { visibility: 'secret' }) })
    expect(whole.contacts.get(id)).toMatchObject({ ...relation, who: { npcId: id } })
    expect(wordsFor(whole).name(id)).toBe(name)
  }
})

it('keeps a contact Secret if it, its crew or a crew above that was hidden', () => {
  const old = JSON.parse(text)
  const crew = old.crews.find(({ parentId }: any) => parentId)
  const parent = old.crews.find(({ id }: any) => id === crew.parentId)
  const contact = Object.assign(old.contacts[0], { crewId: crew.id })
  const visibilityHiding = (hidden: unknown) => {
    for (const each of [contact, ...old.crews]) each.hidden = each === hidden
    return read(old).npcs.get(contact.id)?.visibility
  }
  expect([null, contact, crew, parent].map(visibilityHiding)).toEqual(['open', 'secret', 'secret', 'secret'])
})
