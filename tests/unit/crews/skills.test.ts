import { expect, it } from 'vitest'
import { parseSkill } from '@shared/crews/skills'
import { planRoll } from '@shared/encounter/rollPlan'
import { TestCampaign } from '../../support/testCampaign'

it.each([
  ['Beam Weapons 14', 'Beam Weapons', 14, 'dx'],
  ['guns/TL9 (Rifle)-13', 'guns/TL9 (Rifle)', 13, 'dx'],
  ['Fast-Talk', 'Fast-Talk', null, 'iq'],
  ['Guns/TL9', 'Guns/TL9', null, 'dx'],
  ['Xenolore 12', 'Xenolore', 12, null],
  ['Climbing: 12 (st)', 'Climbing', 12, 'st'],
  ['Iron Will', 'Iron Will', null, null],
])('reads “%s”', (text, name, level, attribute) =>
  expect(parseSkill(text)).toEqual({ name, level, attribute }),
)

it('asks for the base of an uncommon skill before a crew rolls it', () => {
  const table = new TestCampaign()
  const skills = ['Beam Weapons', 'Xenolore'].map((name) => ({ name, level: 13, attribute: null }))
  const crew = table.crew(table.addCrew('Marines', [{ count: 40, skills }]))
  const plan = (fields: object) => planRoll(table.whole, crew, { kind: 'specialist', ...fields })
  expect(plan({ skill: 'Beam Weapons' })).toMatchObject({ obstacles: [], trial: { target: { value: 19 } } })
  expect(plan({ skill: 'Xenolore' }).obstacles).toEqual([{ kind: 'noSkillBase', skill: 'Xenolore' }])
  expect(plan({ skill: 'Xenolore', attribute: 'iq' }).obstacles).toEqual([])
})
