import type { Id } from '../core/fields'
import { capitalizedIn, stemsOf, type Word, wordsOf } from './nameWords'

export interface SecretName {
  id: Id
  name: string
  /** One word of a longer name, which may be an everyday word too, and so counts only with a capital. */
  isPart?: boolean
}

/** The secrets whose names a text holds. */
export type NameFinder = (text: string) => readonly Id[]

interface Node {
  next: Map<string, Node>
  /** The secrets whose name ends here. */
  ids: Id[]
  isPublic: boolean
}

const newNode = (): Node => ({ next: new Map(), ids: [], isPublic: false })

function nodeFor(root: Node, name: string): Node {
  let node = root
  for (const stem of stemsOf(name)) {
    const next = node.next.get(stem) ?? newNode()
    node.next.set(stem, next)
    node = next
  }
  return node
}

function idsIn(root: Node, words: readonly Word[]): Id[] {
  const found = new Set<Id>()
  let publicUntil = -1
  for (let start = 0; start < words.length; start++) {
    if (!words[start]?.some((stem) => root.next.has(stem))) continue
    const matches: { end: number; ids: Id[] }[] = []
    for (let [end, nodes] = [start, [root]]; nodes.length > 0; end++) {
      const stems = words[end] ?? []
      nodes = nodes.flatMap((node) => stems.flatMap((stem) => node.next.get(stem) ?? []))
      for (const { ids, isPublic } of nodes)
        if (isPublic) publicUntil = Math.max(publicUntil, end)
        else matches.push({ end, ids })
    }
    for (const { end, ids } of matches) if (end > publicUntil) for (const id of ids) found.add(id)
  }
  return [...found]
}

/**
 * Walks a text once, however many names there are. A secret "Navy" is not found inside a public "Royal Navy",
 * since that name is in front of the players anyway.
 */
export function nameFinder(secret: readonly SecretName[], open: readonly string[] = []): NameFinder {
  const [root, parts] = [newNode(), newNode()]
  for (const { id, name, isPart } of secret) nodeFor(isPart ? parts : root, name).ids.push(id)
  for (const name of open) nodeFor(root, name).isPublic = true
  function find(text: string): Id[] {
    const whole = root.next.size > 0 ? idsIn(root, wordsOf(text)) : []
    if (parts.next.size === 0) return whole
    return [...new Set([...whole, ...idsIn(parts, wordsOf(capitalizedIn(text).join(' ')))])]
  }

  const answers = new Map<string, Id[]>()
  return (text) => {
    let ids = answers.get(text)
    if (!ids) answers.set(text, (ids = find(text)))
    return ids
  }
}
