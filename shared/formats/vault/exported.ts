// An export adds its own properties at the end of a file's front matter, beginning with the line "crewbook: id".
import { frontMatterOf } from '../../notes/markdown/secrets'

const startOf = (text: string): number => frontMatterOf(text).search(/^crewbook: /m)

export const isExported = (text: string): boolean => startOf(text) >= 0

/** `lines` are YAML. */
export function withExported(text: string, lines: string): string {
  const end = frontMatterOf(text).lastIndexOf('---')
  return end > 0 ? text.slice(0, end) + lines + text.slice(end) : `---\n${lines}---\n${text}`
}

export function withoutExported(text: string): string {
  if (!isExported(text)) return text
  const [yaml, own] = [frontMatterOf(text), text.slice(0, startOf(text))]
  return own.trim() === '---' ? text.slice(yaml.length + 1) : own + text.slice(yaml.lastIndexOf('---'))
}

/** Keeps what an export says of a record, since a page has no other place for it. */
export function withoutOwnKeys(text: string): string {
  if (!isExported(text)) return text
  const yaml = frontMatterOf(text)
  return yaml.replace(/^crewbook(-\w+)?:.*\n( .*\n)*/gm, '') + text.slice(yaml.length)
}
