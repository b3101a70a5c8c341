import { z } from 'zod'
import type { Collection } from '../campaign/collections'
import { type Id, id, month } from './fields'

/**
 * What deleting a record does to one that refers to it. `clear` empties the nearest nullable or optional
 * field around the reference, or removes the nearest list item or key.
 */
export type OnDelete = 'clear' | 'deleteAlong' | 'refuse'

export interface Reference {
  to: Collection
  onDelete: OnDelete
}

const declared = new WeakMap<z.ZodType, Reference>()

/** An id that must lead to a record. History uses the plain `id`, which may outlive its record. */
export function ref(to: Collection, onDelete: OnDelete): z.ZodString {
  const schema = id.clone()
  declared.set(schema, { to, onDelete })
  return schema
}

/** Returned in place of a field's value, to clear it. */
export const CLEARED = Symbol('cleared')

type Fields = Record<string, unknown>
type Visit = (value: unknown, field: z.ZodType) => unknown
/** Copies only what changes, so a value that `visit` leaves alone keeps its identity. */
type Walk = (value: unknown, visit: Visit) => unknown

function walkObject(fields: [string, Walk][]): Walk {
  return (value, visit) => {
    let result = value as Fields
    for (const [key, walk] of fields) {
      const next = walk(result[key], visit)
      if (next === CLEARED) return CLEARED
      if (next === result[key]) continue
      const { [key]: dropped, ...others } = result
      result = next === undefined ? others : { ...result, [key]: next }
    }
    return result
  }
}

function walkList(walk: Walk): Walk {
  return (value, visit) => {
    const items = value as unknown[]
    const next = items.map((item) => walk(item, visit))
    return next.every((item, index) => item === items[index])
      ? items
      : next.filter((item) => item !== CLEARED)
  }
}

function walkRecord(walkKey: Walk | null, walkValue: Walk | null): Walk {
  const parts = Object.entries({ key: walkKey, item: walkValue })
  const walk = walkList(walkObject(parts.filter((part): part is [string, Walk] => part[1] !== null)))
  return (value, visit) => {
    const pairs = Object.entries(value as Fields).map(([key, item]) => ({ key, item }))
    const next = walk(pairs, visit) as typeof pairs
    return next === pairs ? value : Object.fromEntries(next.map(({ key, item }) => [key, item]))
  }
}

/** Null where the schema has no field that is wanted, so that whole branches are skipped. */
function compile(schema: z.ZodType, isWanted: (field: z.ZodType) => boolean): Walk | null {
  const inner = (part: z.core.$ZodType): Walk | null => compile(part as z.ZodType, isWanted)
  if (isWanted(schema)) return (value, visit) => visit(value, schema)

  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) {
    const [walk, empty] = [inner(schema.unwrap()), schema instanceof z.ZodNullable ? null : undefined]
    if (!walk) return null
    return (value, visit) => {
      const next = value === empty ? value : walk(value, visit)
      return next === CLEARED ? empty : next
    }
  }
  if (schema instanceof z.ZodArray) {
    const walk = inner(schema.element)
    return walk && walkList(walk)
  }
  if (schema instanceof z.ZodRecord) {
    const [walkKey, walkValue] = [inner(schema.keyType), inner(schema.valueType)]
    return walkKey || walkValue ? walkRecord(walkKey, walkValue) : null
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape).map(([key, field]) => [key, inner(field)])
    const wanted = fields.filter((field): field is [string, Walk] => field[1] !== null)
    return wanted.length > 0 ? walkObject(wanted) : null
  }
  if (schema instanceof z.ZodUnion) {
    const options = schema.options.flatMap((option) => {
      const walk = inner(option)
      return walk ? { option, walk } : []
    })
    if (options.length === 0) return null
    return (value, visit) => {
      const match = options.find(({ option }) => z.safeParse(option, value).success)
      return match ? match.walk(value, visit) : value
    }
  }
  return null
}

function cached<Value>(make: (schema: z.ZodType) => Value): (schema: z.ZodType) => Value {
  const made = new WeakMap<z.ZodType, Value>()
  return (schema) => {
    if (!made.has(schema)) made.set(schema, make(schema))
    return made.get(schema) as Value
  }
}

const referenceWalk = cached((schema) => compile(schema, (field) => declared.has(field)))
const idAndMonthWalk = cached((schema) =>
  compile(schema, (field) => field === id || field === month || declared.has(field)),
)

const textWalk = cached((schema) =>
  compile(schema, (field) => field instanceof z.ZodString && field !== id && !declared.has(field)),
)

/** Replaces all free text in a record: every string but its ids and its choices from a fixed list. */
export function mapTexts<Item>(schema: z.ZodType, record: Item, replace: (text: string) => string): Item {
  const walk = textWalk(schema)
  return walk ? (walk(record, (value) => replace(value as string)) as Item) : record
}

/** The collections that a schema refers to. */
export const targetsOf = cached((schema): ReadonlySet<Collection> => {
  const targets = new Set<Collection>()
  compile(schema, (field) => {
    const reference = declared.get(field)
    if (reference) targets.add(reference.to)
    return false
  })
  return targets
})

/** The reference that a record's own id is, where it shares the id of its owner. */
export const sharedIdOf = (schema: z.ZodType): Reference | undefined =>
  schema instanceof z.ZodObject ? declared.get(schema.shape.id) : undefined

/** Replaces each reference in a record. Gives `CLEARED` if one was cleared that the record cannot lack. */
export function mapReferences<Item>(
  schema: z.ZodType,
  record: Item,
  replace: (id: Id, reference: Reference) => Id | typeof CLEARED,
): Item | typeof CLEARED {
  const walk = referenceWalk(schema)
  const visit: Visit = (value, field) => replace(value as Id, declared.get(field) as Reference)
  return walk ? (walk(record, visit) as Item | typeof CLEARED) : record
}

export function referencesIn(schema: z.ZodType, record: unknown): (Reference & { id: Id })[] {
  const found: (Reference & { id: Id })[] = []
  mapReferences(schema, record, (id, reference) => {
    found.push({ ...reference, id })
    return id
  })
  return found
}

/** Replaces every id and every month in a record, those of its history too. */
export function mapIdsAndMonths<Item>(
  schema: z.ZodType,
  record: Item,
  replace: { id(old: Id): Id; month(old: number): number },
): Item {
  const walk = idAndMonthWalk(schema)
  const visit: Visit = (value) => (typeof value === 'number' ? replace.month(value) : replace.id(value as Id))
  return walk ? (walk(record, visit) as Item) : record
}
