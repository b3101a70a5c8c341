import { describe, expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { commitImport } from '@shared/imports/commands/imports'
import { draftsOf } from '@shared/imports/commands/known'
import { campaignText } from '@shared/formats/campaignText'
import { readCrewFile } from '@shared/formats/crewFile'
import { packCrew } from '@shared/formats/crewFileContents'
import type { Crew } from '@shared/crews/schema'
import type { WholeCampaign } from '@shared/campaign/state'
import { appearanceOf } from '@shared/appearance/appearance'
import { byAge } from '@shared/core/lists'
import { fundOf } from '@shared/money/funds'
import { contactsOf } from '@shared/people/contacts'
import { rosterOf } from '@shared/crews/roster'
import { crewSheet } from '@shared/crews/sheet'
import { UNNAMED, wordsFor } from '@shared/campaign/words'
import { addNotePicture } from '@shared/notes/commands/pictures'
import { picturesIn, pictureText } from '@shared/notes/markdown/pictures'
import { addContact } from '@shared/people/commands/contacts'
import { editNpc } from '@shared/people/commands/npcs'
import { TestCampaign } from '../../support/testCampaign'

const sample = sampleCampaign('sample')
const tops = [...sample.crews.values()].filter((crew) => crew.parentId === null)
const read = (text: string) => readCrewFile(new TextEncoder().encode(text))
const fileOf = (whole: WholeCampaign, crew: Crew) => campaignText(packCrew(whole, crew))
const bring = (table: TestCampaign, text: string) =>
  table.crew(table.run(commitImport, { into: { name: '' }, members: [], entries: [], crews: [read(text)] }))

/** What a GM sees of a crew, with no ids, and with months counted from the open one. */
function seen(whole: WholeCampaign, crew: Crew) {
  const words = wordsFor(whole)
  const ago = (month: number | null) => (month === null ? null : whole.campaign.month - month)
  const own = <Item extends { id: string; crewId: string }>(records: ReadonlyMap<string, Item>) =>
    byAge(records.values()).filter(({ crewId }) => crewId === crew.id)
  const pages = [...whole.ledger.values()].filter(({ fundId }) => fundId === crew.id)
  return {
    st: crewSheet(whole, crew).st.value,
    style: appearanceOf(whole, crew).worn.name,
    roster: rosterOf(whole, crew).map(({ id, splitFrom, portraitId, ...person }) => ({
      ...person,
      portrait: whole.pictures.get(portraitId ?? '')?.image,
      licenses: byAge(whole.licenses.values()).flatMap((each) =>
        each.holderId === id ? [[each.name, ago(each.dueMonth), words.name(each.issuerId)]] : [],
      ),
    })),
    standings: Object.entries(whole.standings.get(crew.id)?.values ?? {}).map(([id, value]) => [
      words.name(id),
      value,
    ]),
    xp: whole.experience
      .get(crew.id)
      ?.log.map((line) => [ago(line.month), line.points, words.name(line.subjectId)]),
    balance: fundOf(whole, crew.id).balance,
    entries: draftsOf(pages, words).map(({ isPosted, ...entry }) => ({ ...entry, month: ago(entry.month) })),
    gear: own(whole.gear).map((item) => [item.name, words.name(item.ownerId)]),
    contacts: contactsOf(whole, crew.id).flatMap(({ name, who }) => ('npcId' in who ? name : [])),
    bills: own(whole.bills).map((bill) => [bill.name, ago(bill.firstMonth)]),
    debts: own(whole.debts).map((debt) => [debt.balance, words.name(debt.creditorId)]),
    arrears: own(whole.arrears).map(({ cents }) => cents),
  }
}

describe('a crew file', () => {
  it.each(tops)('brings $name whole into a campaign with another calendar', (crew) => {
    const table = new TestCampaign()
    table.edit((tx) =>
      tx.updateCampaign((campaign) => {
        campaign.calendar = { monthNames: ['Thaw', 'Frost'], startMonth: 1, startYear: -1 }
        campaign.month = 3
        campaign.rules.styles = campaign.rules.styles.filter(({ id }) => id === 'ragtag')
      }),
    )
    const arrived = bring(table, fileOf(sample, crew))
    expect(seen(table.whole, arrived)).toEqual(seen(sample, crew))
    expect(JSON.stringify(seen(table.whole, arrived).entries)).not.toContain(UNNAMED)
  })

  it('matches factions by name and shares nothing else when it comes in twice', () => {
    const table = new TestCampaign()
    const crew = tops.find(({ id }) => sample.standings.has(id))!
    const first = bring(table, fileOf(sample, crew))
    const { factions, people } = table.whole
    const second = bring(table, fileOf(sample, crew))
    expect(factions.size).toBeGreaterThan(0)
    expect(table.whole.factions).toEqual(factions)
    expect(table.whole.people.size).toBe(people.size * 2)
    expect(table.whole.standings.get(second.id)?.values).toEqual(table.whole.standings.get(first.id)?.values)
  })

  it('brings an NPC once, with the pictures in their notes, unless the one here is told differently', () => {
    const there = new TestCampaign()
    const crewId = there.addCrew('Owls', [{}])
    const image = 'data:image/png;base64,AAAA'
    const notes = `Limps. ${pictureText(there.run(addNotePicture, { image }), '')}`
    there.run(addContact, { crewId, name: 'Quill', notes, relation: 'ally' })
    const file = fileOf(there.whole, there.crew(crewId))

    const table = new TestCampaign()
    bring(table, file)
    bring(table, file)
    const { npcs, contacts, pictures } = table.whole
    expect([npcs.size, contacts.size, pictures.size]).toEqual([1, 2, 1])
    const [quill] = npcs.values()
    expect(pictures.get(picturesIn(quill!.notes)[0]!.id)?.image).toBe(image)

    table.run(editNpc, { npcId: quill!.id, fields: { notes: 'Another man.' } })
    bring(table, file)
    expect(table.whole.npcs.size).toBe(2)
  })

  it('makes a sub-crew stand alone, and keeps it hidden if its parent was', () => {
    const table = new TestCampaign()
    const parentId = table.addCrew('Fleet', [{ name: 'Admiral' }])
    const crewId = table.addCrew('Marines', [{ name: 'Ada' }], parentId)
    table.edit((tx) => tx.patch('crews', parentId, { visibility: 'secret' }))
    const text = fileOf(table.whole, table.crew(crewId))
    expect(text).not.toContain('Admiral')
    expect(bring(new TestCampaign(), text)).toMatchObject({
      parentId: null,
      ownFund: true,
      visibility: 'secret',
    })
  })

  it('is refused when damaged, newer or a whole campaign', () => {
    const text = fileOf(sample, tops[0]!)
    expect(() => read(text.slice(0, -9))).toThrow('not a whole Crewbook crew')
    expect(() => read(text.replace(/"version":\d+/, '"version":999'))).toThrow(
      'This crew was saved by a newer',
    )
    expect(() => read(text.replace(/"personId":"[^"]+"/, '"personId":"gone"'))).toThrow(
      /^This crew file is damaged.*missing/,
    )
    expect(() => read(campaignText(sample))).toThrow('a whole campaign')
    expect(() => read(campaignText(new TestCampaign().whole))).toThrow('holds no crew')
  })
})
