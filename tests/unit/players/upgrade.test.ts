import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { readCampaignFile } from '@shared/formats/campaignFile'

const text = readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url), 'utf8')
const read = (document: object) => readCampaignFile(new TextEncoder().encode(JSON.stringify(document)))

it('makes hidden records Secret, and the others Open', () => {
  const [old, whole] = [JSON.parse(text), read(JSON.parse(text))]
  const pairs = (['crews', 'factions', 'jobs', 'ships'] as const).flatMap((name) =>
    old[name].map(({ id, hidden }: any) => `${hidden} ${whole[name].get(id)!.visibility}`),
  )
  expect(new Set(pairs)).toEqual(new Set(['true secret', 'false open']))
})

it('finds by the journal which entries were typed for a sub-crew', () => {
  const old = JSON.parse(text)
  const page = old.ledger.find(({ fundId }: any) =>
    old.crews.some(({ parentId }: any) => parentId === fundId),
  )
  const crew = old.crews.find(({ parentId }: any) => parentId === page.fundId)
  const { id: crewId } = Object.assign(crew, { ownFund: false })
  const entry = page.entries[0]
  delete entry.origin
  const event = {
    kind: 'entryPosted',
    crewId,
    month: page.month,
    cents: entry.cents,
    note: '',
    shared: false,
  }
  old.journal[0].lines.push({ month: 0, session: 1, event })
  expect(read(old).ledger.get(page.id)!.entries[0]).toMatchObject({ crewId })
})

it('finds by the journal the game session of each entry, for its recap', () => {
  const old = JSON.parse(text)
  const page = old.ledger[0]
  const { fundId: crewId, month } = page
  const entry = { category: '', note: '', shared: false }
  page.entries.push(...[-7001, -7001, 502, 9003].map((cents, at) => ({ ...entry, id: `added${at}`, cents })))
  const fund = old.funds.find(({ id }: any) => id === crewId)
  const totals = fund.months.find((each: any) => each.month === month)
  fund.balance += 9505 - 14_002
  totals.income += 9505
  totals.expense += 14_002
  const posted = (cents: number) => ({ kind: 'entryPosted', crewId, month, cents, note: '', shared: false })
  const events = [
    posted(-7001),
    posted(50_200),
    posted(-7001),
    { kind: 'entryCorrected', crewId, month, from: 50_200, to: 502 },
  ]
  old.journal.at(-1).lines.push(...events.map((event, at) => ({ month, session: 11 + at, event })))

  const { entries } = read(old).ledger.get(page.id)!
  expect(entries.slice(-4).map(({ session }) => session)).toEqual([11, 13, 12, undefined])
  const resolute = [...read(JSON.parse(text)).ledger.values()].filter(({ fundId }) => fundId === '0000001')
  const written = resolute.flatMap((each) => each.entries)
  expect([written.length, written.filter(({ session }) => !session)]).toEqual([119, []])
})

it('tells a deleted job’s title from a proper name', () => {
  const old = JSON.parse(text)
  const [jobId, factionId] = ['deleted-job', 'deleted-faction']
  for (const id of [jobId, factionId]) old.tombstones.push({ id, name: id, hidden: true, wasParty: true })
  old.journal[0].lines.push({ month: 0, session: 1, event: { kind: 'jobDeleted', crewId: null, jobId } })
  const { tombstones } = read(old)
  expect([jobId, factionId].map((id) => tombstones.get(id)!.naming)).toEqual(['title', 'proper'])
})
