import { parseDocument, stringify } from 'yaml'
import type { Id } from '../../core/fields'
import { LIMITS } from '../../core/limits'
import { frontMatterOf } from '../../notes/markdown/secrets'
import { tidyName } from '../text'
import { isExported, withExported } from './exported'

export type Properties = Record<string, unknown>

/** Each property is read by itself, so that a broken one costs no other. */
function property(yaml: string, key: string): unknown {
  const lines = new RegExp(`^${key}:.*(?:\\n(?:[ \\t].*|- .*|(?=\\n)))*`, 'im').exec(yaml)?.[0]
  if (!lines) return undefined
  const document = parseDocument(lines, { schema: 'failsafe' })
  try {
    return document.errors.length > 0 ? undefined : Object.values(document.toJS() as Properties)[0]
  } catch {
    return undefined
  }
}

const namesIn = (values: readonly unknown[]): string[] => [
  ...new Set(
    values
      .flatMap((each) => (typeof each === 'string' ? tidyName(each) : []))
      .filter((name) => name && name.length <= LIMITS.nameLength),
  ),
]

export function aliasesIn(text: string): string[] {
  const yaml = frontMatterOf(text)
  const found = property(yaml, 'crewbook-aliases') ?? property(yaml, 'aliases') ?? property(yaml, 'alias')
  return namesIn(typeof found === 'string' ? found.split(',') : [found].flat())
}

export const hasProperty = (text: string, key: string): boolean =>
  new RegExp(`^${key}:`, 'im').test(frontMatterOf(text))

/** Adds an export's properties, but none that the text has already. `named` rewrites the links in each. */
export function withProperties(
  text: string,
  id: Id,
  properties: Properties,
  named: (text: string) => string,
): string {
  const added = Object.entries(properties).filter(([key]) => !hasProperty(text, key))
  const rewrite = (key: unknown, value: unknown): unknown =>
    typeof value === 'string' && !String(key).startsWith('crewbook') ? named(value) : value
  return withExported(
    text,
    stringify({ crewbook: id, ...Object.fromEntries(added) }, rewrite, { lineWidth: 0 }),
  )
}

/** What an export says of a file: whose it is, and the title and folder that its path could not hold. */
export function exportedIn(text: string): Partial<Record<'id' | 'title' | 'folder' | 'kind', string>> {
  if (!isExported(text)) return {}
  const read = (key: string): string | undefined => {
    const value = property(frontMatterOf(text), key)
    return typeof value === 'string' ? value : undefined
  }
  return {
    id: read('crewbook'),
    title: read('crewbook-title'),
    folder: read('crewbook-folder'),
    kind: read('crewbook-kind'),
  }
}
