import { expect, test } from 'vitest'
import { matcher, searchKey } from '@shared/core/text/format'

test.each([
  ["o'neil", 'O’Neil'],
  ['o’neil', "O'NEIL"],
  ['hawai`i', 'Hawaiʻi'],
  ['sao paulo', 'São Paulo'],
  ['soren lodz', 'Søren of Łódź'],
  ['STRASSE', 'Straße'],
  ['οδοσ', 'ΟΔΌΣ'],
])('%s finds %s', (query, text) => expect(matcher(query)(searchKey(text))).toBe(true))

test('every word of a query must be found', () => {
  expect(matcher('sao rio')(searchKey('São Paulo'))).toBe(false)
})
