import { z } from 'zod'

type Issue = z.core.$ZodIssue | undefined
type Fields = Record<string, unknown>

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** With no key added or dropped and no rule across fields, an object is sound if each field is. */
function goesByField({ def, shape }: z.ZodObject, after: Fields, before: Fields): boolean {
  const keys = Object.keys(after)
  return (
    !def.checks?.length &&
    keys.length === Object.keys(before).length &&
    keys.every((key) => Object.hasOwn(before, key) && Object.hasOwn(shape, key))
  )
}

/** With no rule but a limit that it keeps, a list is sound if each item is. */
const goesByItem = ({ def }: z.ZodArray, after: unknown[]): boolean =>
  (def.checks ?? []).every(
    (check) => check instanceof z.core.$ZodCheckMaxLength && after.length <= check._zod.def.maximum,
  )

/**
 * The first thing wrong with `after`, given that `before` passes the schema. A command leaves most of a record as it
 * was, such as ten years of a fund's totals, and only the rest is parsed.
 */
export function issueIn(schema: z.core.$ZodType, after: unknown, before: unknown): Issue {
  if (after === before && after !== undefined) return undefined
  let issue: Issue
  if (
    schema instanceof z.ZodObject &&
    isFields(after) &&
    isFields(before) &&
    goesByField(schema, after, before)
  ) {
    for (const key in after) issue ??= issueIn(schema.shape[key], after[key], before[key])
  } else if (
    schema instanceof z.ZodArray &&
    Array.isArray(after) &&
    Array.isArray(before) &&
    goesByItem(schema, after)
  ) {
    for (const [at, item] of after.entries()) issue ??= issueIn(schema.element, item, before[at])
  } else issue = z.safeParse(schema, after).error?.issues[0]
  return issue
}
