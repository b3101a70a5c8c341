import type { Id } from '../core/fields'
import type { Disclosure } from './disclosure'
import type { Readings } from './tracking'
import type { HeldText } from './view'

export interface Listed {
  value: unknown
  held: HeldText[]
}

/** One part of a listing, with all that it has asked about. */
export interface Remembered {
  last?: Listed & { readings: Readings }
  pages: WeakMap<object, Listed>
  ids: Set<Id>
  texts: Set<string>
}

/** By the name of the part. */
export type Memory = Map<string, Remembered>

export const nothingYet = (): Remembered => ({ pages: new WeakMap(), ids: new Set(), texts: new Set() })

function changedIds(before: Disclosure, after: Disclosure): Id[] {
  const changed = [...before.shown.keys()].filter((id) => !after.shown.has(id))
  for (const [id, is] of after.shown) {
    const was = before.shown.get(id)
    if (
      was?.visibility !== is.visibility ||
      was.name !== is.name ||
      was.title !== is.title ||
      was.key !== is.key
    )
      changed.push(id)
  }
  return changed
}

/** Forgets each part that asked about a record or a text to which the answer is now another. */
export function forgetChanged(memory: Memory, before: Disclosure, after: Disclosure): void {
  if (before === after) return
  const changed = new Set(changedIds(before, after))
  const [was, is] = [before.holding, after.holding]
  const differs = (text: string): boolean => was.secretsIn(text).join() !== is.secretsIn(text).join()
  for (const [name, { ids, texts }] of memory) {
    const namesChanged = changed.size > 0 && [...ids].some((id) => changed.has(id))
    if (namesChanged || (was !== is && [...texts].some(differs))) memory.delete(name)
  }
}
