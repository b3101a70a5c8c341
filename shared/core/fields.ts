import { z } from 'zod'
import { LIMITS } from './limits'
import { numberText } from './text/format'

// The page's content security policy forbids the generated code that zod would otherwise try.
z.config({ jitless: true })

export type Id = string

// Each builder takes the field's name as a GM knows it, so that a failed check reads as a sentence.

export function whole(label: string, min: number, max: number): z.ZodInt {
  const error = `${label} must be a whole number from ${numberText(min)} to ${numberText(max)}.`
  return z.int({ error }).min(min, { error }).max(max, { error })
}

export function decimal(label: string, min: number, max: number): z.ZodNumber {
  const error = `${label} must be a number from ${numberText(min)} to ${numberText(max)}.`
  return z.number({ error }).min(min, { error }).max(max, { error })
}

export function cents(label: string, min: number = 0, max: number = LIMITS.cents): z.ZodInt {
  const error = `${label} must be an amount from ${numberText(min / 100)} to ${numberText(max / 100)}.`
  return z.int({ error }).min(min, { error }).max(max, { error })
}

/** A sum of amounts, which may pass the limit on any one of them. */
export const total = (label: string): z.ZodInt => z.int({ error: `${label} is too large to count exactly.` })

export function ppm(label: string, minPercent: number = 0, maxPercent: number = 100): z.ZodInt {
  const error = `${label} must be from ${numberText(minPercent)}% to ${numberText(maxPercent)}%.`
  return z
    .int({ error })
    .min(minPercent * 10_000, { error })
    .max(maxPercent * 10_000, { error })
}

export function text(label: string, max: number = LIMITS.textLength): z.ZodString {
  return z
    .string({ error: `${label} must be text.` })
    .max(max, { error: `${label} can be at most ${numberText(max)} characters long.` })
}

export const shortText = (label: string): z.ZodString => text(label, LIMITS.nameLength)

export const name = (label: string): z.ZodString =>
  shortText(label).regex(/\S/, { error: `${label} cannot be empty.` })

export function list<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z
    .array(item)
    .max(LIMITS.listItems, { error: `A list can hold ${numberText(LIMITS.listItems)} items at most.` })
}

export const id = z.string().regex(/^[a-z0-9][a-z0-9.-]{0,63}$/, { error: 'An id is malformed.' })

/** Counted from the campaign's first month, which is 0. */
export const month = whole('The month', -LIMITS.months, LIMITS.months)
export const session = whole('The game session', 1, 1_000_000)
export const licenseClass = whole('LC', 0, 4)
export const score = (label: string): z.ZodInt => whole(label, 0, LIMITS.score)
export const points = (label: string): z.ZodInt => whole(label, 0, 1_000_000_000)

/** Never shown to players. */
export const notes = text('Notes')
/** Shown to players only when `shared`. */
export const note = { note: text('A note'), shared: z.boolean() }

/** Who was in a fight, on a journal line about the fight as a whole. Players see it unless all are hidden. */
export const parties = { partyIds: list(id) }
