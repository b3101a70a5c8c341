import { expect, it } from 'vitest'
import { parseSkill } from '@shared/crews/skills'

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
