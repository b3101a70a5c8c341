import { expect, test } from 'vitest'
import { attackOf } from '@shared/arms/blank'
import { levelWith } from '@shared/arms/weapons'
import { blankPerson } from '@shared/crews/blank'
import { TestCampaign } from '../../support/testCampaign'

const { rules } = new TestCampaign().state.campaign

test.each<[string, Record<string, number>, number]>([
  ['Guns', { 'Guns (Pistol)': 12, 'Guns/TL8 (Rifle)': 14 }, 14],
  ['guns (rifle)', { 'Guns (Pistol)': 15, 'Guns/TL8 (Rifle)': 14 }, 14],
  ['Guns (Rifle)', { Guns: 13 }, 13],
  ['Guns', { Guns: 11, 'Guns (Rifle)': 14 }, 11],
  ['Guns (Rifle)', { 'Guns (Pistol)': 15 }, 6],
  ['Guns', { Gunner: 15 }, 6],
  ['', { Guns: 15 }, 10],
])('a weapon that needs "%s" is used by someone with %j at %i', (skill, known, level) => {
  const skills = Object.entries(known).map(([name, level]) => ({ name, level, attribute: null }))
  const rifle = attackOf({ name: 'Rifle', kind: 'ranged', damage: '5d', skill })
  expect(levelWith(rules, { ...blankPerson('ada', 'Ada'), skills }, rifle)).toBe(level)
})
