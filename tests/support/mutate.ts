/** Rolls from 1 to `sides`. */
export type Die = (sides: number) => number

export const pick = <Item>(die: Die, items: readonly Item[]) => items[die(items.length) - 1]!

const ODD_VALUES = [null, true, 0, -1, 0.5, 1e21, '', ' ', '__proto__', 'x'.repeat(300), [], {}, [null], [[]]]
const ODD_TEXTS = [
  ...'",;\t\n<>&@\0',
  ...[
    '',
    '-',
    '0',
    '-1',
    '1e999',
    '9'.repeat(20),
    '1,800',
    '1.800',
    '#REF!',
    'Total',
    'constructor',
    '龍🚀',
    '13/13/0',
  ],
]

/** As a failing disk or a broken download would. */
export function mutateBytes(die: Die, bytes: Uint8Array) {
  const at = die(bytes.length) - 1
  return pick(die, [
    () => bytes.slice(0, at),
    () => bytes.with(at, die(256) - 1),
    () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + die(40))]),
    () => Buffer.concat([bytes.subarray(0, at + die(40)), bytes.subarray(at)]),
  ])()
}

/** Replaces a word, a number or a mark, which mostly leaves the file's syntax whole. */
export function mutateText(die: Die, text: string) {
  const tokens = text.match(/[\w.]+|[^]/gu) ?? ['']
  const at = die(tokens.length) - 1
  return tokens.with(at, pick(die, die(2) === 1 ? ODD_TEXTS : tokens)).join('')
}

/** Leaves valid JSON that says something else, so that the checks past the parser are reached. */
export function mutateJson(die: Die, text: string) {
  const places: [parent: any, key: string][] = []
  const root = JSON.parse(text, function (key, value) {
    if (key) places.push([this, key])
    return value
  })
  const [parent, key] = pick(die, places)
  const alike = places.filter((place) => place[1] === key).map(([other]) => other[key])
  pick(die, [
    () => (parent[key] = pick(die, ODD_VALUES)),
    () => (parent[key] = structuredClone(pick(die, alike))),
    () => (Array.isArray(parent) ? parent.splice(Number(key), 1) : Reflect.deleteProperty(parent, key)),
  ])()
  return JSON.stringify(root)
}
