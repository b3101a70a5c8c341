import { expect, it } from 'vitest'
import {
  addScale,
  addStyleRow,
  editScale,
  removeScale,
  removeStyleRow,
  resetHouseRule,
  setHouseRule,
} from '@shared/campaign/commands/houseRules'
import { DEFAULT_RULES } from '@shared/campaign/defaults'
import { isDefault } from '@shared/campaign/houseRules'
import { TestCampaign } from '../../support/testCampaign'

const ranges = (table: TestCampaign) =>
  table.whole.campaign.rules.scales.map(({ name, min, max }) => `${name} ${min}-${max}`)

it('keeps the scale table free of gaps as rows change, come and go', () => {
  const table = new TestCampaign()
  const crew = table.addCrew('Crew', [{ count: 12 }])
  table.run(editScale, { index: 0, fields: { max: 12 } })
  expect(table.sheet(crew).condition.scale?.name).toBe('Beta')
  table.run(addScale, { name: 'Omega' })
  table.run(removeScale, { index: 1 })
  expect(ranges(table)).toEqual(['Beta 2-100', 'Delta 101-1000', 'Omega 1001-10000'])
  table.run(resetHouseRule, { rule: 'scales' })
  expect(table.whole.campaign.rules).toEqual(DEFAULT_RULES)
})

it('refuses a gap, an overlap and an empty table', () => {
  const table = new TestCampaign()
  const [beta, gamma] = DEFAULT_RULES.scales
  const set = (value: any) => () => table.run(setHouseRule, { rule: 'scales', value })
  expect(set([beta, { ...gamma, min: 12 }])).toThrow('There is a gap before Gamma')
  expect(set([beta, { ...gamma, min: 10 }])).toThrow('Gamma overlaps')
  expect(set([])).toThrow('at least one row')
  expect(() => table.run(editScale, { index: 0, fields: { max: 100 } })).toThrow('overlaps all of Gamma')
  expect(() => table.run(editScale, { index: 0, fields: { min: 3 } })).toThrow('gap before Beta')
})

it('sets and resets a ship rule', () => {
  const table = new TestCampaign()
  table.run(setHouseRule, { rule: 'surrenderDc', value: 12 })
  expect(table.whole.campaign.rules.morale.surrenderDc).toBe(12)
  expect(isDefault(table.whole.campaign.rules, 'surrenderDc')).toBe(false)
  table.run(resetHouseRule, { rule: 'surrenderDc' })
  expect(isDefault(table.whole.campaign.rules, 'surrenderDc')).toBe(true)
})

it('takes a style off its crews when it leaves the table, and keeps its name', () => {
  const table = new TestCampaign()
  const crew = table.addCrew('Crew')
  table.run(addStyleRow, { name: 'Nautical' })
  const { id } = table.whole.campaign.rules.styles.at(-1)!
  table.edit((tx) => tx.patch('crews', crew, { styleId: id }))
  table.run(resetHouseRule, { rule: 'styles' })
  expect([table.crew(crew).styleId, table.words.name(id)]).toEqual([null, 'Nautical'])
  expect(() => table.run(removeStyleRow, { index: 0 })).toThrow('must stay in the table')
})
