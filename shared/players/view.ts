import type { WholeCampaign } from '../campaign/state'
import { type Words, wordsFor } from '../campaign/words'
import type { Id } from '../core/fields'
import type { Disclosure } from './disclosure'
import { isUnchanged, type Readings, tracked } from './tracking'

/** Where the GM finds a text. */
export interface Place {
  label: string
  address: string
}

export interface HeldText extends Place {
  text: string
  secretIds: readonly Id[]
}

/** The campaign as one audience may know it. Every name and typed text in a listing goes through this. */
export interface View {
  /** Holds secrets. Archived collections have only the records that were loaded. */
  state: WholeCampaign
  /** True for the GM's own edition, in which nothing is left out. */
  seesAll: boolean
  words: Words
  /** False for a crew, fund or ship that the caller has no use for. */
  wants(id: Id): boolean
  isOpen(id: Id | null | undefined): boolean
  /** Known or Open. */
  isSeen(id: Id | null | undefined): boolean
  /** Its name as a heading or a cell. Empty for what is Secret. */
  title(id: Id | null | undefined): string
  key(id: Id): string
  /** Typed text whole, or `standIn` if it is held back. */
  text(typed: string, standIn?: string): string
  /** A note that is shared and not held back, or else nothing. */
  note(noted: { note: string; shared: boolean }): string
  /** Lists something again only when a record that `build` read has changed. `name` must be unique. */
  part<Value>(name: string, place: Place, build: (view: View) => Value): Value
  /** Lists an archived record once. `build` may read nothing else. */
  page<Value>(record: object, build: (view: Omit<View, 'state'>) => Value): Value
}

interface Listed {
  value: unknown
  held: HeldText[]
}

/** What earlier listings made. It is good for as long as the disclosure is. */
export interface Memory {
  parts: Map<string, Listed & { readings: Readings }>
  pages: WeakMap<object, Listed>
}
export const newMemory = (): Memory => ({ parts: new Map(), pages: new WeakMap() })

interface Audience extends Pick<Disclosure, 'shown'> {
  seesAll: boolean
  only?: ReadonlySet<Id>
  secretsIn(text: string): readonly Id[]
}

/** Adds each text that it holds back to `allHeld`. */
export function viewOf(whole: WholeCampaign, audience: Audience, memory: Memory, allHeld: HeldText[]): View {
  const { shown, seesAll, only, secretsIn } = audience
  const gmWords = wordsFor(whole)
  const common = {
    seesAll,
    wants: (id) => only?.has(id) ?? true,
    words: seesAll ? gmWords : { ...gmWords, name: (id) => shown.get(id ?? '')?.name ?? 'someone' },
    isOpen: (id) => (seesAll ? Boolean(id) : shown.get(id ?? '')?.visibility === 'open'),
    isSeen: (id) => (seesAll ? Boolean(id) : shown.has(id ?? '')),
    title: (id) => shown.get(id ?? '')?.title ?? '',
    key: (id) => shown.get(id)?.key ?? '',
  } satisfies Partial<View>

  function within(state: WholeCampaign, place: Place, held: HeldText[]): View {
    function text(typed: string, standIn: string = ''): string {
      const secretIds = secretsIn(typed)
      if (secretIds.length === 0) return typed
      held.push({ ...place, text: typed, secretIds })
      return standIn
    }
    function use<Value>(listed: Listed): Value {
      for (const each of listed.held) held.push(each)
      return listed.value as Value
    }
    return {
      ...common,
      state,
      text,
      note: ({ note, shared }) => (shared || seesAll ? text(note) : ''),
      part(name, partPlace, build) {
        if (state !== whole) throw new Error('One part of a listing cannot hold another.')
        let listed = memory.parts.get(name)
        if (!listed || !isUnchanged(listed.readings, whole)) {
          listed = { value: null, held: [], readings: new Map() }
          listed.value = build(within(tracked(whole, listed.readings), partPlace, listed.held))
          memory.parts.set(name, listed)
        }
        return use(listed)
      },
      page(record, build) {
        let listed = memory.pages.get(record)
        if (!listed) {
          listed = { value: null, held: [] }
          listed.value = build(within(state, place, listed.held))
          memory.pages.set(record, listed)
        }
        return use(listed)
      },
    }
  }
  return within(whole, { label: 'The campaign', address: '/settings' }, allHeld)
}
