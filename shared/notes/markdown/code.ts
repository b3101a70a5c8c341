/** A stretch of a text, from `from` up to but not including `to`. */
export interface Range {
  from: number
  to: number
}

const FENCE = /^([ \t>]*(?:(?:[-+*]|\d+[.)])[ \t]+)?)(`{3,}(?=[^`\n]*$)|~{3,})/gm
const CLOSING_FENCE = /^[ \t>]*(`{3,}|~{3,})\s*$/
/** An escaped character, or a code span, which a blank line ends. */
const SPAN = /\\[^]|(`+)(?!`)(?:(?:[^\n]|\n(?![ \t\r>]*\n))*?(?<!`)\1(?!`))?/g

export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at)
  return end < 0 ? text.length : end
}

/** Fenced code. A fence that is never closed ends with its quote, or with the text. */
export function fencesIn(text: string): Range[] {
  const fences: Range[] = []
  for (const { index: from, 1: prefix = '', 2: marks = '' } of text.matchAll(FENCE)) {
    if (from < (fences.at(-1)?.to ?? 0)) continue
    let to = lineEnd(text, from)
    while (to < text.length) {
      const line = text.slice(to + 1, lineEnd(text, to + 1))
      if (prefix.includes('>') && !/^\s*>/.test(line)) break
      to += line.length + 1
      if (CLOSING_FENCE.exec(line)?.[1]?.startsWith(marks)) break
    }
    fences.push({ from, to })
  }
  return fences
}

/** Fences and code spans, in order. Indenting a line does not make it code. */
export function codeIn(text: string): Range[] {
  if (!/`|~~~/.test(text)) return []
  const ranges: Range[] = []
  let start = 0
  for (const fence of [...fencesIn(text), { from: text.length, to: text.length }]) {
    for (const { index, 0: span, 1: marks } of text.slice(start, fence.from).matchAll(SPAN))
      if (marks && span !== marks) ranges.push({ from: start + index, to: start + index + span.length })
    if (fence.to > fence.from) ranges.push(fence)
    start = fence.to
  }
  return ranges
}

/** The matches of a global pattern that lie wholly outside code. */
export function matchesOutsideCode(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches = [...text.matchAll(pattern)]
  const code = matches.length > 0 ? codeIn(text) : []
  let next = 0
  return matches.filter(({ index, 0: found }) => {
    while ((code[next]?.to ?? Infinity) <= index) next++
    const { from = Infinity, to = Infinity } = code[next] ?? {}
    return from > index && (from >= index + found.length || to < index + found.length)
  })
}

/** `ranges` are in order, and do not overlap. */
export function replaceRanges<Found extends Range>(
  text: string,
  ranges: readonly Found[],
  replace: (found: Found) => string,
): string {
  let [result, at] = ['', 0]
  for (const range of ranges) {
    result += text.slice(at, range.from) + replace(range)
    at = range.to
  }
  return result + text.slice(at)
}
