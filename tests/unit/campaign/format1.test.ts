import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { sum } from '@shared/core/lists'
import { readOut } from '../../support/readOut'

// This file is frozen. It is the sample campaign, played on with random commands until it held every
// kind of record and journal event of format 1. If this test fails, add a migration: never edit the file.
const bytes = readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url))
const whole = readCampaignFile(bytes)

const RENAMED: Record<string, string> = { portraits: 'pictures' }
/** The fields that the upgrade rewrites. Each subject's `upgrade.test.ts` checks what becomes of them. */
const RESHAPED: Record<string, string[]> = {
  bills: ['settled'],
  investments: ['moves'],
  debts: ['moves', 'missed'],
  closings: ['debts', 'arrearsPaid', 'arrearsMade', 'licenses', 'stylesLapsed'],
  encounters: ['sides'],
  jobs: ['settlement', 'hidden'],
  crews: ['hidden'],
  factions: ['hidden'],
  contacts: ['hidden', 'name', 'notes'],
  ships: ['hidden'],
  tombstones: ['wasParty'],
}

it('opens a format 1 file with every record that it holds', () => {
  const lists = Object.entries<any>(JSON.parse(bytes.toString())).filter(([, value]) => Array.isArray(value))
  expect(lists).toHaveLength(24)
  for (const [name, records] of lists) {
    expect(records.length, name).toBeGreaterThan(0)
    expect([...(whole as any)[RENAMED[name] ?? name].values()], name).toMatchObject(
      records.map((record: any) =>
        Object.fromEntries(Object.entries(record).filter(([field]) => !RESHAPED[name]?.includes(field))),
      ),
    )
  }
})

it('keeps its people, its money and its history', () => {
  const entries = [...whole.ledger.values()].flatMap((page) => page.entries)
  const lines = [...whole.journal.values()].flatMap((page) => page.lines)
  expect({
    month: whole.campaign.month,
    heads: sum(whole.people.values(), (person) => person.count),
    entries: entries.length,
    cents: sum(whole.funds.values(), (fund) => fund.balance),
    lines: lines.length,
    kindsOfLine: new Set(lines.map((line) => line.event.kind)).size,
  }).toEqual({ month: 16, heads: 1557, entries: 491, cents: 22639217, lines: 1572, kindsOfLine: 150 })
  expect(readOut(whole)).not.toMatch(/undefined|NaN|\[object/)
})

it('names the cause when a format 1 file is damaged', () => {
  const damaged = (edit: (file: any) => unknown) => () => {
    const file = JSON.parse(bytes.toString())
    edit(file)
    readCampaignFile(new TextEncoder().encode(JSON.stringify(file)))
  }
  expect(damaged((file) => delete file.portraits)).toThrow('Its list of portraits is missing')
  expect(damaged((file) => delete file.campaign)).toThrow('is damaged')
})
