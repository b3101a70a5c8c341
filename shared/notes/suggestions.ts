import { compareText, searchKey } from '../core/lists'
import type { Target, Targets } from './targets'

const MOST = 8

const keyed = new WeakMap<Targets, { target: Target; key: string }[]>()

/** What a half-typed link may mean: whole names first, then names that start so, then those whose words do. */
export function suggestTargets(targets: Targets, query: string): Target[] {
  const entries =
    keyed.get(targets) ??
    targets.all().map((target) => ({
      target,
      key: ` ${searchKey([target.name, ...(target.aliases ?? [])].join(' \n '))} \n`,
    }))
  keyed.set(targets, entries)

  const typed = searchKey(query).trim()
  const words = typed.split(/\s+/)
  const [whole, start] = [` ${typed} \n`, ` ${typed}`]
  const rankOf = (key: string): number =>
    key.startsWith(whole)
      ? 0
      : key.startsWith(start)
        ? 1
        : words.every((word) => key.includes(` ${word}`))
          ? 2
          : 3
  const ranked: Target[][] = [[], [], [], []]
  for (const { target, key } of entries)
    if (words.every((word) => key.includes(word))) {
      const peers = ranked[rankOf(key)] as Target[]
      if (peers.length < MOST) peers.push(target)
    }
  return ranked.flatMap((peers) => peers.sort((a, b) => compareText(a.name, b.name))).slice(0, MOST)
}
