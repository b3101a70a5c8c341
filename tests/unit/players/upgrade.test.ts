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
