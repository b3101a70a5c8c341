// Without generated code, zod spends most of a parse on copying objects and on their absent fields. So objects and lists
// are walked here, and zod judges each value in them that is new.
import { z } from 'zod'

type Fields = Record<string, unknown>
/** True only if the schema accepts `value`. `sound` is undefined, or a value that it is known to accept. */
type Check = (value: unknown, sound: unknown) => boolean

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function objectCheck({ shape }: z.ZodObject): Check {
  const fields = new Map(
    Object.entries(shape).map(([key, field]) => [
      key,
      { check: checkOf(field), isNeeded: !(field instanceof z.ZodOptional) },
    ]),
  )
  const needed = [...fields.values()].filter(({ isNeeded }) => isNeeded).length
  return (value, sound) => {
    if (!isFields(value)) return false
    let missing = needed
    for (const key in value) {
      const field = fields.get(key)
      if (!field?.check(value[key], (sound as Fields | null | undefined)?.[key])) return false
      if (field.isNeeded) missing--
    }
    return missing === 0
  }
}

function listCheck({ element }: z.ZodArray, most: number): Check {
  const check = checkOf(element)
  return (value, sound) => {
    if (!Array.isArray(value) || value.length > most) return false
    // A new item mostly repeats some fields of the one before it.
    for (let at = 0; at < value.length; at++)
      if (!check(value[at], (sound as unknown[] | null | undefined)?.[at] ?? value[at - 1])) return false
    return true
  }
}

/** What is sound for one kind says nothing of another. */
function kindCheck({ options, def: { discriminator } }: z.ZodDiscriminatedUnion): Check {
  const kindOf = (value: unknown): unknown => (isFields(value) ? value[discriminator] : undefined)
  const byKind = new Map(
    options.flatMap((option) =>
      Array.from(option._zod.propValues?.[discriminator] ?? [], (kind) => [kind as unknown, option] as const),
    ),
  )
  return (value, sound) => {
    const option = byKind.get(kindOf(value))
    return option !== undefined && checkOf(option)(value, kindOf(sound) === kindOf(value) ? sound : undefined)
  }
}

/** A rule across fields or items leaves the whole value to zod. */
function ownCheck(schema: z.core.$ZodType): Check {
  const rules = schema._zod.def.checks ?? []
  const limits = rules.flatMap((rule) =>
    rule instanceof z.core.$ZodCheckMaxLength ? rule._zod.def.maximum : [],
  )
  if (schema instanceof z.ZodArray && limits.length === rules.length)
    return listCheck(schema, Math.min(...limits))
  if (schema instanceof z.ZodObject && rules.length === 0) return objectCheck(schema)
  if (schema instanceof z.ZodDiscriminatedUnion && rules.length === 0) return kindCheck(schema)
  if ((schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) && rules.length === 0) {
    const [check, empty] = [checkOf(schema.unwrap()), schema instanceof z.ZodNullable ? null : undefined]
    return (value, sound) => value === empty || check(value, sound)
  }
  return (value) => z.validate(schema, value)
}

const checks = new WeakMap<z.core.$ZodType, Check>()

function checkOf(schema: z.core.$ZodType): Check {
  const known = checks.get(schema)
  if (known) return known
  const own = ownCheck(schema)
  const check: Check = (value, sound) => (value === sound && value !== undefined) || own(value, sound)
  checks.set(schema, check)
  return check
}

/**
 * The first thing wrong with a record. What it shares with `sound`, which must pass the schema, is not looked at again:
 * a command leaves most of a record as it was, such as ten years of a fund's totals.
 */
export const issueIn = (
  schema: z.core.$ZodType,
  record: unknown,
  sound?: unknown,
): z.core.$ZodIssue | undefined =>
  checkOf(schema)(record, sound ?? undefined) ? undefined : z.safeParse(schema, record).error?.issues[0]
