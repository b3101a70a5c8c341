import type { WholeCampaign } from '../campaign/state'
import { type Words, wordsFor } from '../campaign/words'
import type { Id } from '../core/fields'
import type { Link } from '../notes/markdown/links'
import { wordedPictures } from '../notes/markdown/pictures'
import { wordedLinks } from '../notes/targets'
import { type LinkSource, toldText, toldWords } from '../notes/told'
import type { Disclosure, Shown } from './disclosure'
import { type Listed, type Memory, nothingYet, type Remembered } from './memory'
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
  wantsForecasts: boolean
  isOpen(id: Id | null | undefined): boolean
  /** Known or Open. */
  isSeen(id: Id | null | undefined): boolean
  /** Its name as a heading or a cell. Empty for what is Secret. */
  title(id: Id | null | undefined): string
  key(id: Id): string
  /** What a link to a record or a page reads as. `folder` is that of the page which holds it. */
  linked(link: Link, folder?: string): string
  /** The same view, for texts that the GM finds in another place. */
  at(place: Place): View
  /** Typed text without its secret passages and with words for its links, or `standIn` if it is held back. */
  text(typed: string, standIn?: string): string
  /** A note that is shared and not held back, or else nothing. */
  note(noted: { note: string; shared: boolean }): string
  /** Lists something again only when a record that `build` read has changed. `name` must be unique. */
  part<Value>(name: string, place: Place, build: (view: View) => Value): Value
  /** Inside a part, lists an archived record once. `build` may read nothing else. */
  page<Value>(record: object, build: (view: Omit<View, 'state'>) => Value): Value
}

/** What a caller can do without, to be quicker. */
export interface Needs {
  /** Of the crews, funds and ships. */
  only?: ReadonlySet<Id>
  skipsForecasts?: boolean
}

interface Audience extends Pick<Disclosure, 'shown'>, Needs {
  seesAll: boolean
  secretsIn(text: string): readonly Id[]
}

/** Adds each text that it holds back to `allHeld`. */
export function viewOf(whole: WholeCampaign, audience: Audience, memory: Memory, allHeld: HeldText[]): View {
  const { shown, seesAll, only, skipsForecasts, secretsIn } = audience
  const gmWords = wordsFor(whole)

  function within(state: WholeCampaign, place: Place, held: HeldText[], asked: Remembered): View {
    let readsState = false
    function shownOf(id: Id | null | undefined): Shown | undefined {
      if (!id) return undefined
      asked.ids.add(id)
      return shown.get(id)
    }
    const links: LinkSource = {
      state,
      pageIndex: () => ((readsState = true), state.pageIndex),
      nameOf(id) {
        const known = shownOf(id)
        readsState ||= !known
        return known?.name
      },
      isHeld: (name) => (asked.texts.add(name), secretsIn(name).length > 0),
    }

    function text(written: string, standIn: string = ''): string {
      const typed = seesAll ? wordedLinks(wordedPictures(written), gmWords) : toldText(written, links)
      asked.texts.add(typed)
      const secretIds = secretsIn(typed)
      if (secretIds.length === 0) return typed
      held.push({ ...place, text: typed, secretIds })
      return standIn
    }
    function use<Value>(listed: Listed): Value {
      for (const each of listed.held) held.push(each)
      return listed.value as Value
    }
    const view: View = {
      state,
      seesAll,
      words: seesAll ? gmWords : { ...gmWords, name: (id) => shownOf(id)?.name ?? 'someone' },
      wants: (id) => only?.has(id) ?? true,
      wantsForecasts: !skipsForecasts,
      isOpen: (id) => (seesAll ? Boolean(id) : shownOf(id)?.visibility === 'open'),
      isSeen: (id) => Boolean(seesAll ? id : shownOf(id)),
      title: (id) => shownOf(id)?.title ?? '',
      key: (id) => shownOf(id)?.key ?? '',
      linked: (link, folder) => toldWords(link, links, folder),
      at: (other) => within(state, other, held, asked),
      text,
      note: ({ note, shared }) => (shared || seesAll ? text(note) : ''),
      part(name, partPlace, build) {
        if (state !== whole) throw new Error('One part of a listing cannot hold another.')
        const part = memory.get(name) ?? nothingYet()
        if (!part.last || !isUnchanged(part.last.readings, whole)) {
          const [readings, partHeld]: [Readings, HeldText[]] = [new Map(), []]
          const value = build(within(tracked(whole, readings), partPlace, partHeld, part))
          part.last = { value, held: partHeld, readings }
          memory.set(name, part)
        }
        return use(part.last)
      },
      page(record, build) {
        const known = asked.pages.get(record)
        if (known) return use(known)
        const start = held.length
        readsState = false
        const value = build(view)
        // What a link to a page reads as can change while the record that holds it does not.
        if (!readsState) asked.pages.set(record, { value, held: held.slice(start) })
        return value
      },
    }
    return view
  }
  return within(whole, { label: 'The campaign', address: '/settings' }, allHeld, nothingYet())
}
