import { hasFields } from '../core/lists'

/** How one JSON value became another: a new value, changes inside it, or a run of items replaced. */
export type Patch =
  { is: unknown } | { inside: [key: string, patch: Patch][] } | { at: number; drop: number; put: unknown[] }

type Fields = Record<string, unknown>

function changesInside(before: Fields, after: Fields): Patch | null {
  const inside: [string, Patch][] = []
  for (const key of Object.keys(after)) {
    const patch = patchBetween(before[key], after[key])
    if (patch) inside.push([key, patch])
  }
  return inside.length > 0 ? { inside } : null
}

function replacedRun(before: unknown[], after: unknown[]): Patch {
  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shorter && !patchBetween(before[head], after[head])) head++
  while (head + tail < shorter && !patchBetween(before.at(-1 - tail), after.at(-1 - tail))) tail++
  return { at: head, drop: before.length - head - tail, put: after.slice(head, after.length - tail) }
}

function haveSameKeys(before: Fields, after: Fields): boolean {
  const keys = Object.keys(after)
  return keys.length === Object.keys(before).length && keys.every((key) => Object.hasOwn(before, key))
}

/** Null if the two are equal. What has kept its identity is not looked into, so this costs only as much as changed. */
export function patchBetween(before: unknown, after: unknown): Patch | null {
  if (before === after) return null
  if (!hasFields(before) || !hasFields(after)) return { is: after }
  if (Array.isArray(before) && Array.isArray(after))
    return before.length === after.length ? changesInside(before, after) : replacedRun(before, after)
  const isAlike = !Array.isArray(before) && !Array.isArray(after) && haveSameKeys(before, after)
  return isAlike ? changesInside(before, after) : { is: after }
}

/** Modifies nothing. Whatever the patch leaves alone keeps its identity, and so is not drawn again. */
export function patched<Value>(value: Value, patch: Patch): Value {
  if ('at' in patch) {
    const items = value as unknown[]
    return items.slice(0, patch.at).concat(patch.put, items.slice(patch.at + patch.drop)) as Value
  }
  if (!('inside' in patch)) return patch.is as Value
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Fields
  for (const [key, inner] of patch.inside) copy[key] = patched(copy[key], inner)
  return copy as Value
}
