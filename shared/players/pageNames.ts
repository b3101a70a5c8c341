import { withoutSecrets } from '../notes/markdown/secrets'
import type { Nameable } from '../notes/targets'
import { FILING, TOPICS } from './commonWords'
import type { SecretName } from './nameFinder'
import { stemsOf } from './nameWords'

export interface PageName extends SecretName {
  /** Its stems, with spaces between. */
  key: string
}

const saysNothing = (stem: string): boolean => FILING.has(stem) || /^(?:\d+|[a-z\d]{1,2})$/.test(stem)

// Each change asks for every page.
const remembered = new WeakMap<Nameable, PageName[]>()

/** Those of a page's titles and other names, present or former, that would tell of it. */
export function namesOfPage(page: Nameable): readonly PageName[] {
  const { id, aliases = [], formerNames = [] } = page
  const names =
    remembered.get(page) ??
    [page.name, ...aliases, ...formerNames].flatMap((typed) => {
      const name = withoutSecrets(typed) || typed
      const stems = stemsOf(name)
      const key = stems.join(' ')
      return stems.every(saysNothing) || TOPICS.has(key) ? [] : { id, name, key }
    })
  remembered.set(page, names)
  return names
}

/**
 * Leaves out the names that the players have, such as the title of the GM's page about an Open crew: any run of words
 * in one of the `proper` keys, or the whole of one of the `others`.
 */
export function unknownAmong(
  names: readonly PageName[],
  proper: Iterable<string>,
  others: Iterable<string>,
): PageName[] {
  if (names.length === 0) return []
  const unknown = new Set(names.map(({ key }) => key))
  for (const key of others) unknown.delete(key)
  for (const key of proper) {
    const stems = key.split(' ')
    for (const from of stems.keys())
      for (let to = from + 1; to <= stems.length; to++) unknown.delete(stems.slice(from, to).join(' '))
  }
  return names.filter(({ key }) => unknown.has(key))
}
