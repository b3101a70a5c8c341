// `![[Page]]` on a line of its own, also in a list or a quote, shows that page in place. Anywhere else it is a link.
import { searchKey } from '../../core/lists'
import { matchesOutsideCode } from './code'
import { type FoundLink, LINK, linksMatching } from './links'
import { frontMatterOf } from './secrets'

const BULLET = '(?:[-+*]|\\d+[.)])'
export const EMBED = new RegExp(`[ \\t]*!${LINK.source}[ \\t]*(?=\\r?\\n|$)`)
const EMBEDS = new RegExp(`^(?:[ \\t]*(?:>|${BULLET}(?=[ \\t])))*${EMBED.source}`, 'gm')
const HEADINGS = /^(#{1,6})[ \t]+(.*)$/gm
const BLOCK_MARKS = /(?<=\s)(\^[\w-]+)[ \t\r]*$/gm
const BLOCK_STARTS = /\n[ \t\r]*\n/g
const LIST_ITEM = new RegExp(`^\\s*${BULLET}\\s`)
const NEXT_ITEM = new RegExp(`^\\r?\\n[ \\t]*${BULLET}[ \\t]`)

/** Each range is the whole line, with the marks of its lists and quotes. */
export const embedsIn = (text: string): FoundLink[] =>
  text.includes('![[') ? linksMatching(text, EMBEDS) : []

/** The line of an embed, with `quote` in its place and inside the same lists and quotes. `rest` is the text after it. */
export function quotedAt(line: string, quote: string, rest: string): string {
  const marks = line.slice(0, line.indexOf('!'))
  const indent = marks.replace(/[^\s>]/g, ' ')
  const gap = indent.trimEnd()
  // Blank lines keep its neighbors out of the quote. An item of a list needs none, and would be spaced out by one.
  const before = marks === indent ? `${gap}\n` : ''
  const after = NEXT_ITEM.test(rest) ? '' : `\n${gap}`
  return `${before}${marks}> ${quote.replaceAll('\n', `\n${indent}> `)}${after}`
}

/** The paragraph or list item that ends in a mark. A mark that stands alone is that of the block before it. */
function blockOf(text: string, mark: string): string | undefined {
  const found = matchesOutsideCode(text, BLOCK_MARKS).find((match) => match[1] === mark)
  if (!found) return undefined
  const before = text.slice(0, found.index).trimEnd()
  const line = before.slice(before.lastIndexOf('\n') + 1)
  if (text[found.index - 1] !== '\n' && LIST_ITEM.test(line)) return line.trim()
  return before.slice(matchesOutsideCode(before, BLOCK_STARTS).at(-1)?.index).trim()
}

/** What an embed shows of a page: all but its properties, or one heading's section, or one `^block`. */
export function embeddedPart(page: string, heading: string): string | undefined {
  const text = page.slice(frontMatterOf(page).length)
  if (!heading) return text.trim()
  if (heading.startsWith('^')) return blockOf(text, heading)
  const wanted = searchKey(heading.slice(heading.lastIndexOf('#') + 1).trim())
  const headings = matchesOutsideCode(text, HEADINGS).map(({ index, 1: marks = '', 2: title = '' }) => ({
    index,
    depth: marks.length,
    key: searchKey(title.trim()),
  }))
  const first = headings.find(({ key }) => key === wanted)
  const next = first && headings.find(({ index, depth }) => index > first.index && depth <= first.depth)
  return first && text.slice(first.index, next?.index).trim()
}
