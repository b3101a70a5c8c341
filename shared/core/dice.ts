import { sum } from './lists'
import { refuse } from './refusal'
import type { Roll } from './rollSchema'

/** Rolls one die. */
export type Die = (sides: number) => number

/** What a rule asks for: `count` dice of so many `sides`, thrown `times` over for as many heads. */
export interface DiceRequest {
  count: number
  sides: number
  times?: number
}

const fromFaces = (faces: number[], typed: boolean): Roll => ({
  total: sum(faces, (face) => face),
  faces,
  typed,
})

function mustBeWithin(numbers: readonly number[], min: number, max: number, what: string): void {
  const wrong = numbers.find((each) => !Number.isInteger(each) || each < min || each > max)
  if (wrong !== undefined) refuse(`${what} cannot show ${wrong}. Type a whole number from ${min} to ${max}.`)
}

/** The GM's physical dice, typed as each throw's total or as every die; or, with none typed, the app's. */
export function throwDice(
  { count, sides, times = 1 }: DiceRequest,
  die: Die,
  typed?: readonly number[],
): Roll[] {
  const each = <Item>(length: number, make: (index: number) => Item): Item[] =>
    Array.from({ length }, (_, index) => make(index))
  if (!typed)
    return each(times, () =>
      fromFaces(
        each(count, () => die(sides)),
        false,
      ),
    )

  if (typed.length === times * count) {
    mustBeWithin(typed, 1, sides, `A d${sides}`)
    return each(times, (index) => fromFaces(typed.slice(index * count, (index + 1) * count), true))
  }
  if (typed.length !== times) {
    const totals = times === 1 ? 'the total' : `${times} totals`
    refuse(
      count === 1
        ? `Type ${times === 1 ? 'one number' : `${times} numbers`}.`
        : `Type ${totals}, or all ${times * count} dice.`,
    )
  }
  mustBeWithin(typed, count, count * sides, `${count}d${sides}`)
  return typed.map((total) => ({ total, faces: [], typed: true }))
}
