import { expect, it } from 'vitest'
import { averageDamage, damageAt, damageText, parseDamage } from '@shared/arms/damage'
import { attackDamageText, parseAttackDamage } from '@shared/arms/text'

it.each([
  ['5d', '5d'],
  ['2D6 − 1', '2d-1'],
  ['6d×3', '6dx3'],
  ['(1d+1)x6', '1d+1x6'],
  ['Swing + 2', 'sw+2'],
  ['thr-1', 'thr-1'],
  ['sw+1d+2', 'sw+1d+2'],
  ['thr+0', 'thr'],
])('reads %s as %s', (typed, plain) => {
  expect(damageText(parseDamage(typed)!)).toBe(plain)
  expect(parseDamage(plain)).toEqual(parseDamage(typed))
})

it.each(['', '5', 'd', '0d', '2d20', '1 2d', '5d pi', '6dx0', 'sw+', '3d+1.5'])('refuses “%s”', (typed) => {
  expect(parseDamage(typed)).toBeNull()
})

it('takes thrust and swing from ST', () => {
  expect(damageText(damageAt(parseDamage('sw+2')!, 11))).toBe('1d+3')
  expect(damageText(damageAt(parseDamage('thr+1d-1')!, 14))).toBe('2d-1')
  expect(averageDamage(parseDamage('6dx3')!, 10)).toBe(63)
})

it('reads an armor divisor and a type after the dice', () => {
  expect(parseAttackDamage('6d × 3 (0.5) pi++')).toEqual({ damage: '6dx3', divisor: 0.5, damageType: 'pi++' })
  for (const text of ['5d(2) burn', 'sw+2 cut', '3d cr ex', '2d cut/imp', 'thr'])
    expect(attackDamageText(parseAttackDamage(text))).toBe(text)
  expect(attackDamageText(parseAttackDamage('sw + 2 cut'), 11)).toBe('1d+3 cut')
  expect(() => parseAttackDamage('five')).toThrow('Type damage such as')
})
