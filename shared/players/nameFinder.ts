import type { Id } from '../core/fields'
import { EVERYDAY } from './commonWords'
import { capitalizedIn, stemsOf, type Word, wordsOf } from './nameWords'

export interface SecretName {
  id: Id
  name: string
  /** One word of a longer name, which may be an everyday word too, and so counts only with a capital. */
  isPart?: boolean
}

/** The secret names that a text holds. */
type NameFinder = (text: string) => readonly SecretName[]

interface Node {
  next: Map<string, Node>
  /** The secret names that end here. */
  names: SecretName[]
  isPublic: boolean
}

const newNode = (): Node => ({ next: new Map(), names: [], isPublic: false })

function nodeFor(root: Node, stems: readonly string[]): Node {
  let node = root
  for (const stem of stems) {
    const next = node.next.get(stem) ?? newNode()
    node.next.set(stem, next)
    node = next
  }
  return node
}

function namesIn(root: Node, words: readonly Word[]): SecretName[] {
  const found = new Set<SecretName>()
  let publicUntil = -1
  for (let start = 0; start < words.length; start++) {
    if (!words[start]?.some((stem) => root.next.has(stem))) continue
    const matches: { end: number; names: SecretName[] }[] = []
    for (let [end, nodes] = [start, [root]]; nodes.length > 0; end++) {
      const stems = words[end] ?? []
      nodes = nodes.flatMap((node) => stems.flatMap((stem) => node.next.get(stem) ?? []))
      for (const { names, isPublic } of nodes)
        if (isPublic) publicUntil = Math.max(publicUntil, end)
        else matches.push({ end, names })
    }
    for (const { end, names } of matches) if (end > publicUntil) for (const name of names) found.add(name)
  }
  return [...found]
}

/**
 * Walks a text once, however many names there are. A secret "Navy" is not found inside a public "Royal Navy",
 * since that name is in front of the players anyway.
 */
export function nameFinder(secret: readonly SecretName[], open: readonly string[] = []): NameFinder {
  const [anyCase, capitals] = [newNode(), newNode()]
  for (const each of secret) {
    const stems = stemsOf(each.name)
    // "Will" is not in "we will go", nor "The Order" in "in order to". It is in "the order".
    const isEveryday = stems.length === 1 && EVERYDAY.has(stems.join())
    nodeFor(each.isPart || isEveryday ? capitals : anyCase, stems).names.push(each)
    if (isEveryday && /^the\s/i.test(each.name)) nodeFor(anyCase, ['the', ...stems]).names.push(each)
  }
  for (const name of open)
    for (const root of [anyCase, capitals]) nodeFor(root, stemsOf(name)).isPublic = true
  function find(text: string): SecretName[] {
    const whole = anyCase.next.size > 0 ? namesIn(anyCase, wordsOf(text)) : []
    if (capitals.next.size === 0) return whole
    return [...new Set([...whole, ...namesIn(capitals, wordsOf(capitalizedIn(text).join(' ')))])]
  }

  const answers = new Map<string, SecretName[]>()
  return (text) => {
    let names = answers.get(text)
    if (!names) answers.set(text, (names = find(text)))
    return names
  }
}
