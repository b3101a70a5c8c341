import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boxesFor } from '@shared/core/text/boxes'
import { usualPaper } from '@renderer/print/paper'
import { INJURY_LINES } from '@shared/encounter/kinds'
import { linesCrossed } from '@shared/encounter/injury'
import { hpThresholds, sharedHitThreshold, stressThreshold } from '@shared/crews/thresholds'

const maximum = fc.integer({ min: 1, max: 100_000 })

test('the thresholds of a crew with 36 HP and 11 SP', () => {
  expect(Object.values(hpThresholds(36))).toEqual([17, 11, 0, -36, -180, -360])
  expect(sharedHitThreshold(36)).toBe(13)
  expect(stressThreshold(11)).toBe(5)
})

test('each printed threshold is the very point at which the injury rule fires', () => {
  const fires = fc.property(maximum, fc.constantFrom(...INJURY_LINES), (max, line) => {
    const at = hpThresholds(max)[line]
    expect(linesCrossed(max, at + 1, at)).toContain(line)
  })
  fc.assert(fires, { seed: 1 })
})

test('a track strikes out what is lost and marks its thresholds', () => {
  const { boxes } = boxesFor(5, 3, [2, 0, -5])
  expect(boxes.map(({ label, lost, marked }) => `${label}${lost ? 'x' : ''}${marked ? '!' : ''}`)).toEqual(
    '5x 4x 3 2! 1'.split(' '),
  )
  expect(boxesFor(0, 0, []).boxes).toEqual([])
})

test('a track of any length fits in 120 boxes, and keeps one while a point is left', () => {
  const fits = fc.property(maximum, (max) => {
    const { boxes, step } = boxesFor(max, 1, [])
    expect(boxes.length).toBeLessThanOrEqual(120)
    expect(boxes.length * step).toBeGreaterThanOrEqual(max)
    expect(boxes.filter(({ lost }) => !lost)).toHaveLength(1)
  })
  fc.assert(fits, { seed: 1 })
})

test('paper follows the region', () => {
  expect(['en-US', 'en', 'fr-CA', 'es-MX'].map(usualPaper)).toEqual(Array(4).fill('Letter'))
  expect(['en-GB', 'de', 'pt-BR', 'ja'].map(usualPaper)).toEqual(Array(4).fill('A4'))
})
