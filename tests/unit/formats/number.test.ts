import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseCents, parseDecimal, parseInteger, parsePercentPpm } from '@shared/formats/number'

test.each([
  ['3,80', 380],
  ['1,800', 180000],
  ['1.800,50', 180050],
  ["1'234.56", 123456],
  ['(40)', -4000],
  ['−$5', -500],
  ['$-5', -500],
  ['$ (1,200.00)', -120000],
  ['40-', -4000],
  ['40.00 DR', -4000],
  ['40,-', 4000],
  ['1\u202f234,5 €', 123450],
  ['CHF 12.05', 1205],
  ['R$ 1.000.000', 100000000],
  ['₹1,00,000', 10000000],
  ['.5', 50],
  ['-0', 0],
  ['19.99', 1999],
])('reads the amount %s', (text, cents) => expect(parseCents(text)).toBe(cents))

test.each([
  ['1.800', /could mean 1800 or 1.8/],
  ['0.125', /two decimals/],
  ['5k', /“5k” is not a number/],
  ['1,2,3', /not a number/],
  ['12 34', /not a number/],
  ['--5', /not a number/],
  ['(5', /not a number/],
  ['1.2E+11', /lost digits/],
  ['10%', /not a number/],
  ['2024-01-02', /not a number/],
  ['9999999999999', /too large/],
  ['', /Enter a number/],
])('refuses the amount %s', (text, cause) => expect(() => parseCents(text)).toThrow(cause))

test('a hint settles what the digits leave open, and nothing else', () => {
  expect(parseCents('1.800', { decimalMark: ',' })).toBe(180000)
  expect(() => parseCents('1,800', { decimalMark: ',' })).toThrow(/could mean/)
  expect(parseCents('1.5', { decimalMark: ',' })).toBe(150)
  expect(parseCents('5 marks', { currency: 'marks' })).toBe(500)
})

test('reads integers, decimals and percentages', () => {
  expect(['12', '12.0', '1,200', '−3', '+2'].map((text) => parseInteger(text))).toEqual([12, 12, 1200, -3, 2])
  expect(() => parseInteger('12.5')).toThrow(/not a whole number/)
  expect(['5,25', '5.125', '0'].map((text) => parseDecimal(text))).toEqual([5.25, 5.125, 0])
  expect(() => parseDecimal('5,250')).toThrow(/could mean/)
  expect(['1.5', '1,5%', '0.07 %'].map((text) => parsePercentPpm(text))).toEqual([15000, 15000, 700])
})

test('reads back any amount as any common locale writes it', () => {
  const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'sv-SE', 'pt-BR', 'nl-NL')
  const property = fc.property(fc.integer({ min: -1e13, max: 1e13 }), locales, (cents, locale) => {
    expect(parseCents((cents / 100).toLocaleString(locale, { style: 'currency', currency: 'USD' }))).toBe(
      cents,
    )
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
