import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { deleteCrew, editCrew } from '@shared/crews/commands/crews'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { setEmblem } from '@shared/pictures/commands/emblems'
import { colorOf, COLORS, emblemOf, EMBLEMS, initialsOf } from '@shared/pictures/emblems'
import { TestCampaign } from '../../support/testCampaign'

const image = 'data:image/png;base64,AAAA'

test('defaults vary between records, and outlast a rename', () => {
  const campaign = new TestCampaign()
  const ids = Array.from({ length: 12 }, (_, index) => campaign.addCrew(`Crew ${index}`))
  const looks = () => ids.map(campaign.crew).map((crew) => `${colorOf(crew)} ${emblemOf(crew)}`)
  const before = looks()
  expect(new Set(before).size).toBeGreaterThan(10)
  campaign.run(editCrew, { crewId: ids[0]!, fields: { name: 'Other' } })
  expect(looks()).toEqual(before)
})

test('the crews, factions and ships of format 1 have an emblem', () => {
  const { crews, factions, ships } = readCampaignFile(readFileSync('tests/fixtures/format-1.crewbook'))
  const records = [...crews.values(), ...factions.values(), ...ships.values()]
  expect(COLORS).toEqual(expect.arrayContaining(records.map(colorOf)))
  expect(EMBLEMS).toEqual(expect.arrayContaining(records.map(emblemOf)))
  expect(new Set(records.map(colorOf)).size).toBeGreaterThan(5)
})

test('a picture stays through a change of color, and goes with the last record that shows it', () => {
  const campaign = new TestCampaign()
  const id = campaign.addCrew('Magpies')
  campaign.run(setEmblem, { collection: 'crews', id, image })
  campaign.run(setEmblem, { collection: 'crews', id, color: 'red' })
  const copyId = campaign.addCrew('Crows')
  campaign.edit((tx) => void tx.patch('crews', copyId, { pictureId: campaign.crew(id).pictureId }))
  campaign.run(setEmblem, { collection: 'crews', id, emblem: 'skull' })
  expect(campaign.crew(id)).toMatchObject({ color: 'red', emblem: 'skull' })
  expect(campaign.crew(id).pictureId).toBeUndefined()
  expect(campaign.whole.pictures.size).toBe(1)
  campaign.run(deleteCrew, { crewId: copyId })
  expect(campaign.whole.pictures.size).toBe(0)
})

test('initials are those of the first and the last word', () => {
  const names = ['Ines de la Vega', 'vex', '“Doc” Émile', '龍', '🚀']
  expect(names.map(initialsOf)).toEqual(['IV', 'V', 'DÉ', '龍', '?'])
})
