import { matchesOutsideCode, type Range } from '../../notes/markdown/code'
import { LINK, linkOf } from '../../notes/markdown/links'

/** A link or an embed that names a file, in either of Obsidian's two forms. */
export interface Reference extends Range {
  name: string
  heading: string
  label: string
  bar: string
  isEmbed: boolean
  isMarkdown: boolean
}

const MARKDOWN_LINK =
  /\[(?<label>[^[\]\n]*)\]\(\s?(?:<(?<bracketed>[^<>\n]+)>|(?<bare>(?:[^\s()]|\([^\s()]*\)){1,2000}))(?:\s"[^"\n]*")?\s?\)/
const REFERENCES = new RegExp(`(?<!\\\\)!?(?:${LINK.source}|${MARKDOWN_LINK.source})`, 'g')
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/|www\.)/i

function decoded(address: string): string {
  try {
    return decodeURIComponent(address)
  } catch {
    // A percent sign that begins no escape stands for itself.
    return address.replaceAll('%20', ' ')
  }
}

/** A bar would end a table's cell. */
export const barAt = (text: string, at: number): string =>
  /^[\s>]*\|/.test(text.slice(text.lastIndexOf('\n', at) + 1, at)) ? '\\|' : '|'

export const referencesIn = (text: string): Reference[] =>
  matchesOutsideCode(text, REFERENCES).flatMap((match): Reference | [] => {
    const { index: from, 0: found, groups = {} } = match
    const place = { from, to: from + found.length, isEmbed: found.startsWith('!') }
    const address = groups.bracketed ?? groups.bare
    if (address === undefined) {
      const { id, name, heading, label, bar } = linkOf(match)
      return { ...place, name, heading: id ? `^${id}` : heading, label, bar, isMarkdown: false }
    }
    if (ELSEWHERE.test(address)) return []
    const [name = '', ...headings] = address.split('#').map(decoded)
    const heading = headings.join('#').replace(/[[\]|\n]/g, ' ')
    const bar = barAt(text, from)
    return { ...place, name, heading, label: groups.label ?? '', bar, isMarkdown: true }
  })
