import { expect, it } from 'vitest'
import { writeNote } from '@shared/campaign/commands/campaign'
import { deleteCrew, editCrew } from '@shared/crews/commands/crews'
import { editMember, joinCrew } from '@shared/crews/commands/members'
import { addBill, editBill } from '@shared/money/commands/bills'
import { pageKeys, post, postTransfer } from '@shared/money/commands/post'
import { campaignText } from '@shared/formats/campaignText'
import { sum } from '@shared/core/lists'
import { redact } from '@shared/players/redaction'
import { TOPICS } from '@shared/journal/sentences'
import { recapMarkdown } from '@shared/journal/recap'
import { wordsFor } from '@shared/campaign/words'
import { forPlayers } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'

function withSecrets() {
  const table = new TestCampaign()
  const open = table.addCrew('Players', [
    { name: 'Ada', notes: 'Zebra', contacts: [{ name: 'Zebra Tutor', relation: 'enemy', hidden: true }] },
  ])
  const secret = table.addCrew('The Zebra Cell', [{ name: 'Agent Zebra' }])
  table.addCrew('Zebra Wing', [{ name: 'Pilot Zebra' }], secret)
  table.run(editCrew, { crewId: secret, fields: { visibility: 'secret' } })
  table.run(joinCrew, { crewId: secret, personIds: [table.roster(open)[0]!.id] })
  table.run(editMember, { personIds: [table.roster(secret)[0]!.id], fields: { st: 12 } })
  table.run(writeNote, { note: 'Zebra did it', shared: false })
  table.run(writeNote, { note: 'We met the zebra cell at dusk', shared: true })
  const pay = (tx: any) => {
    postTransfer(tx, secret, open, 700, 'From Zebra')
    post(tx, open, [{ cents: -200, category: 'Tribute to Zebra Cell', note: 'Fuel', shared: true }])
  }
  table.run({ loads: (state) => [open, secret].flatMap((id) => pageKeys(state, id)), run: pay }, null)
  return { table, open, secret }
}

it('leaves no trace of a secret in any record', () => {
  const { table, secret } = withSecrets()
  expect(campaignText(table.whole)).toMatch(/zebra/i)
  expect(campaignText(forPlayers(table))).not.toMatch(/zebra/i)
  table.run(deleteCrew, { crewId: secret })
  expect(campaignText(forPlayers(table))).not.toMatch(/zebra/i)
})

it('keeps what is public, and every balance adding up', () => {
  const { table, open } = withSecrets()
  const seen = forPlayers(table)
  const { entries } = [...seen.ledger.values()][0]!
  expect([...seen.people.values()].map((person) => person.name)).toEqual(['Ada'])
  expect(entries.map(({ category, note }) => [category, note])).toEqual([
    ['Transfer', ''],
    ['Tribute to an unknown party', 'Fuel'],
  ])
  expect(sum(entries, (entry) => entry.cents)).toBe(seen.funds.get(open)!.balance)
})

it('leaves a known name whole when a secret one is part of it', () => {
  const table = new TestCampaign()
  table.addCrew('Royal Navy')
  table.run(editCrew, { crewId: table.addCrew('Navy'), fields: { visibility: 'secret' } })
  expect([...redact(table.state).state.crews.values()].map((crew) => crew.name)).toEqual(['Royal Navy'])
})

it('writes a recap without corrections, in which typed text stays text', () => {
  const { table, open } = withSecrets()
  table.run(writeNote, { note: '# <b>*Loud*</b>\n1. [x](y)', shared: true })
  table.run(editBill, {
    billId: table.run(addBill, { crewId: open, name: 'Food', cents: 1 }),
    fields: { cents: 2 },
  })
  const seen = forPlayers(table)
  const lines = [...seen.journal.values()].flatMap((page) => page.lines)
  expect(recapMarkdown(lines, wordsFor(seen), { title: 'Test', session: 1, topics: TOPICS })).toBe(
    `# Test: session 1

## January 2400

- Players was formed.
- Ada joined Players.
- We met an unknown party at dusk
- \\# \\<b\\>\\*Loud\\*\\</b\\>
  1\\. \\[x\\](y)
- Added Food to the upkeep of Players.
`,
  )
})
