import { describe, expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { campaignText } from '@shared/formats/campaignText'
import { COLLECTIONS } from '@shared/campaign/collections'
import { SCHEMAS } from '@shared/campaign/schemas'
import { benchCampaign, SHAPES } from '../../bench/campaigns'

const sample = sampleCampaign('sample')
const text = campaignText(sample)
const read = (json: string) => readCampaignFile(new TextEncoder().encode(json))

function changed(edit: (document: any) => unknown) {
  const document = JSON.parse(text)
  edit(document)
  return JSON.stringify(document)
}

it('stores every kind of record', () => {
  expect(['campaign', ...COLLECTIONS].sort()).toEqual(Object.keys(SCHEMAS).sort())
})

it('reads back what it writes, also after an editor added a byte order mark and CRLF', () => {
  expect(read(text)).toEqual(sample)
  expect(read(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(sample)
})

it('reads the benchmark’s campaign, which has the size that it claims', () => {
  const { crews, people, ledger } = read(campaignText(benchCampaign(SHAPES.typical)))
  const entries = [...ledger.values()].flatMap((page) => page.entries)
  expect([crews.size, people.size, entries.length]).toEqual([12, 300, 4000])
})

describe('refuses, naming the cause,', () => {
  it.each<[string, string, string | RegExp]>([
    ['a file cut short', text.slice(0, -20), 'cut short'],
    ['other JSON', '{"name":"Ada"}', 'not a Crewbook campaign'],
    ['a newer format', changed((file) => (file.version = 3)), 'newer Crewbook'],
    [
      'a value out of range',
      changed((file) => (file.people[2].lc = 9)),
      'people 3 › lc: LC must be a whole number from 0 to 4.',
    ],
    ['a missing person', changed((file) => file.people.shift()), 'refers to a member that is missing'],
    ['a repeated id', changed((file) => file.people.push(file.people[0])), 'Two of its people share an id'],
    [
      'a loop of sub-crews',
      changed((file) => (file.crews[1].parentId = file.crews[2].id)),
      /sub-crew of itself/,
    ],
    ['a field that would be lost', changed((file) => (file.crews[0].motto = 'x')), 'motto'],
    ['a list that would be lost', changed((file) => (file.planets = [])), 'planets'],
    [
      'deep nesting',
      text.replace('"notes":""', `"notes":${'['.repeat(100_000)}${']'.repeat(100_000)}`),
      'Notes must be text',
    ],
  ])('%s', (_, json, message) => expect(() => read(json)).toThrow(message))
})
