import fc from 'fast-check'
import { expect, it } from 'vitest'
import { nameFinder } from '@shared/players/nameFinder'
import { wordsOf } from '@shared/players/nameWords'

const holds = (name: string, text: string, open: string[] = []) =>
  nameFinder([{ id: 'a', name }], open)(text).length > 0

it.each([
  ['Black Hand', 'Paid the Black Hands'],
  ['The Black Hand', 'A black hand was painted'],
  ['Black Hand', 'the **Black**\nHand’s men'],
  ['The Magpies', 'a Magpie spy'],
  ['Navy', 'two navies'],
  ['Will', 'Ask Will’s aunt'],
  ['The Boss', 'the boss is in'],
  ['The Order', 'an Order spy'],
  ['Voss', 'the Vosses'],
  ['Tharsis', 'Tharsian steel'],
  ['Zebra’s Own', "zebra's  own"],
  ['Zebra-Cell', 'zebra_cell'],
  ['İzmir', 'IZMIR'],
  ['São Weiß', 'SAO WEISS'],
  ['Zebra', 'Ze\u00adbra'],
  ['Zebra', 'Ｚｅｂｒａ'],
  ['Чёрная Рука', 'письмо Черной Руки'],
  ['علي', 'جاء علي أمس'],
  ['علي', 'أحمد وعلي'],
  ['黒手組', '昨日黒手組が来た'],
  ['검은손', '검은손이 왔다'],
  ['🦓', 'Beware the 🦓!'],
])('finds %s in %j', (name, text) => expect(holds(name, text)).toBe(true))

it.each([
  ['علي', 'السلام عليكم'],
  ['Ada', 'Adam adapted'],
  ['Al', 'all of it, also'],
  ['Will', 'We will go'],
  ['The Boss', 'Her boss is in'],
  ['The Order', 'He ordered us out, in order to talk'],
  ['Kites', 'First aid kit'],
  ['Black Hand', 'black gloves on each hand'],
  ['???', 'Who???'],
])('does not find %s in %j', (name, text) => expect(holds(name, text)).toBe(false))

it('does not find a name inside a longer public one', () => {
  expect(holds('Navy', 'the Royal Navy', ['Royal Navy'])).toBe(false)
  expect(holds('Navy', 'the Royal Navy, and the navy', ['Royal Navy'])).toBe(true)
})

it('finds the same words in plain ASCII as the segmenter does', () => {
  const run = fc.string({ unit: fc.constantFrom(..."aSsy9 '`.,_-:#*@") })
  // An invisible character is dropped, but only after it has sent the run to the segmenter.
  const segmented = (text: string) => wordsOf(text.replace(/\S+/g, '$&\u200b'))
  fc.assert(
    fc.property(fc.oneof(run, fc.string()), (text) => void expect(wordsOf(text)).toEqual(segmented(text))),
    { seed: 1, numRuns: 2000 },
  )
})
