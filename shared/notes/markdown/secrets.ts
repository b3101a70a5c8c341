// Where Markdown can be read in two ways, whatever either reading makes secret is secret.
import { codeIn, fencesIn, lineEnd, type Range, replaceRanges } from './code'

const FRONT_MATTER = /^---[ \t]*\r?\n(?:[^]*?\n)?---[ \t]*(?=\r?\n|$)/
const CALLOUTS = /^((?:[ \t>]|[-+*][ \t]|\d+[.)][ \t])*)\[!(?:secret|gm)[^\]\n]*\]/gim
/** The marks in `%%` written as code are only being talked about. */
const MARKS = /(?<!(?:^|[\s(])`)%%|%%(?!`(?:$|[\s.,;:)]))/g

/** The properties at the top of an imported page. */
export const frontMatterOf = (text: string): string => FRONT_MATTER.exec(text)?.[0] ?? ''

/** A passage that is never closed runs to the end of the text, or of the code that it began in. */
function commentsIn(text: string, code: readonly Range[]): Range[] {
  const marks = [...text.matchAll(MARKS)].map(({ index }) => index)
  const comments: Range[] = []
  let block = 0
  for (let at = 0; at < marks.length; at++) {
    const from = marks[at] as number
    while ((code[block]?.to ?? Infinity) <= from) block++
    const around = code[block]
    const end = around && around.from <= from ? around.to : text.length
    const closing = marks[at + 1] ?? end
    if (closing < end) at++
    comments.push({ from, to: Math.min(end, closing + 2) })
  }
  return comments
}

const depthOf = (line: string): number => (/^[\s>]*/.exec(line)?.[0] ?? '').split('>').length - 1

/** Only a blank line outside its quote ends a callout, since Markdown joins any other line to it. */
function calloutsIn(text: string): Range[] {
  const callouts: Range[] = []
  for (const { index: from, 1: prefix = '' } of text.matchAll(CALLOUTS)) {
    if (from < (callouts.at(-1)?.to ?? 0)) continue
    const depth = Math.max(1, prefix.split('>').length - 1)
    let to = lineEnd(text, from)
    while (to < text.length) {
      const line = text.slice(to + 1, lineEnd(text, to + 1))
      if (/^[\s>]*$/.test(line) && depthOf(line) < depth) break
      to += line.length + 1
    }
    callouts.push({ from, to })
  }
  return callouts
}

/** `%%passages%%`, `[!secret]` and `[!gm]` callouts, and front matter: in order, with overlaps joined. */
export function secretsIn(text: string): Range[] {
  const found = [
    { from: 0, to: frontMatterOf(text).length },
    ...(text.includes('%%') ? [...commentsIn(text, codeIn(text)), ...commentsIn(text, fencesIn(text))] : []),
    ...(text.includes('[!') ? calloutsIn(text) : []),
  ]
  const joined: Range[] = []
  for (const range of found.filter(({ from, to }) => to > from).sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1)
    if (last && range.from <= last.to) last.to = Math.max(last.to, range.to)
    else joined.push(range)
  }
  return joined
}

const CUT = '\0'
const EMPHASIZED_CUT = /(?<!\S)(\*{1,3}|_{1,3}|==|~~)\0\1/g

/** Leaves no gap that would tell where a passage stood. */
export function withoutSecrets(text: string): string {
  const secrets = secretsIn(text)
  if (secrets.length === 0) return text
  const isCut = (line: string): boolean =>
    line.includes(CUT) && /^[\s>\0]*(?:(?:[-+*]|\d+[.)]|#+)\s*(?:\[[ xX]\])?)?[\s|\0]*$/.test(line)
  const kept: string[] = []
  let afterCut = false
  for (const line of replaceRanges(text, secrets, () => CUT)
    .replace(EMPHASIZED_CUT, CUT)
    .split('\n')) {
    if (isCut(line)) afterCut = true
    else if (line.trim() || !afterCut || kept.at(-1)?.trim()) {
      kept.push(line.replace(/ ?\0(?=[\s.,;:!?]|$)/g, '').replaceAll(CUT, ''))
      afterCut = false
    }
  }
  return kept.join('\n').trim()
}
