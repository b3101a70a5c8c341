import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge, searchKey } from '../core/lists'
import { capitalized } from '../core/text/format'
import { type HoldBack, holdBack } from './holdBack'
import type { Visibility } from './kinds'
import { type Named, namedIn, publicName } from './visibility'

/** How one record appears. */
export interface Shown {
  visibility: Visibility
  /** Inside a sentence. */
  name: string
  /** Standing alone. */
  title: string
  /** Stands for it in addresses and lists, if it has a visibility of its own. Made from its title. */
  key: string
}

/** Which records the players see, by what names, and which texts are held back from them. */
export interface Disclosure {
  named: ReadonlyMap<Id, Named>
  /** Lacks all that is Secret. */
  shown: ReadonlyMap<Id, Shown>
  holding: HoldBack
}

const slugOf = (title: string): string =>
  searchKey(title)
    .normalize()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? 'unnamed'

/** Namesakes are numbered among those that are shown, so a gap never tells of a secret one. */
export function withKeys(named: ReadonlyMap<Id, Named>, shown: Map<Id, Shown>): Map<Id, Shown> {
  const counts = new Map<string, number>()
  const keyed = [...shown.keys()]
    .flatMap((id) => named.get(id)?.record ?? [])
    .filter((each) => each.visibility)
  for (const { id } of byAge(keyed)) {
    const each = shown.get(id) as Shown
    const slug = slugOf(each.title)
    const family = `${named.get(id)?.collection} ${slug}`
    const count = (counts.get(family) ?? 0) + 1
    counts.set(family, count)
    each.key = count === 1 ? slug : `${slug}.${count}`
  }
  return shown
}

export function disclosureOf(state: State, previous?: Disclosure): Disclosure {
  const named = namedIn(state)
  const holding = holdBack(state, named, previous?.holding)
  const shown = new Map<Id, Shown>()
  for (const [id, each] of named) {
    const { visibility, rule } = each
    if (visibility === 'secret') continue
    const typed = publicName(each)
    const isHeld = holding.secretsIn(typed).length > 0
    const [name, title] = isHeld ? [rule.standIn, capitalized(rule.standIn)] : [typed, typed]
    shown.set(id, { visibility, name, title, key: '' })
  }
  return { named, shown: withKeys(named, shown), holding }
}

/** Whether all that was listed under `before` still holds. A record that is new cannot be in any of it. */
export function stillHolds(before: Disclosure, after: Disclosure): boolean {
  if (before.holding !== after.holding) return false
  for (const id of before.named.keys()) {
    const [was, is] = [before.shown.get(id), after.shown.get(id)]
    if (was?.visibility !== is?.visibility || was?.name !== is?.name || was?.key !== is?.key) return false
  }
  return true
}
