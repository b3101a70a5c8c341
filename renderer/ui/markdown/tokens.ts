import { Marked, type Token, type TokenizerExtension } from 'marked'
import { matchesOutsideCode, replaceRanges } from '@shared/notes/markdown/code'
import { EMBED } from '@shared/notes/markdown/embeds'
import { LINK, type Link, linkOf } from '@shared/notes/markdown/links'

/** What Crewbook adds to Markdown. */
export type OwnToken =
  | { type: 'noteLink'; link: Link }
  | { type: 'embed'; link: Link }
  | { type: 'highlight'; tokens: Token[] }
  | { type: 'secretMark' }
  /** Where the box of the task around it stands in the text. */
  | { type: 'taskPlace'; at: number }

const TASKS = /^((?:[ \t>]*(?:[-+*]|\d+[.)]))+[ \t]+\[)[ xX]\](?:[ \t]+|$)/gm

function inline(
  name: OwnToken['type'],
  start: RegExp,
  pattern: string,
  fields: (match: RegExpExecArray, lex: (text: string) => Token[]) => object,
): TokenizerExtension {
  const anchored = new RegExp(`^${pattern}`)
  return {
    name,
    level: 'inline',
    start: (source) => start.exec(source)?.index,
    tokenizer(source) {
      const match = anchored.exec(source)
      return match
        ? { type: name, raw: match[0], ...fields(match, (text) => this.lexer.inlineTokens(text)) }
        : undefined
    },
  }
}

const EMBED_AT_START = new RegExp(`^${EMBED.source}`)
const EMBED_AHEAD = new RegExp(`\\n${EMBED.source}`)

const embed: TokenizerExtension = {
  name: 'embed',
  level: 'block',
  // This runs for each paragraph, so it looks no further than the next blank line.
  start: (source) => EMBED_AHEAD.exec(source.split('\n\n', 1).join())?.index,
  tokenizer(source) {
    const match = EMBED_AT_START.exec(source)
    return match ? { type: 'embed', raw: match[0], link: linkOf(match) } : undefined
  },
}

const never = (): undefined => undefined

const reader = new Marked({
  breaks: true,
  // HTML stays text, and indenting makes no code. Nor is "[name]: text" hidden as the target of a link.
  tokenizer: { html: never, tag: never, code: never, def: never },
  extensions: [
    embed,
    inline('noteLink', /!?\[\[/, `!?${LINK.source}`, (match) => ({ link: linkOf(match) })),
    inline('highlight', /==/, '==(?=\\S)([^\\n]+?)==', ([, text = ''], lex) => ({ tokens: lex(text) })),
    inline('secretMark', /%%/, '%%', () => ({})),
    inline('taskPlace', /\uE000/, '\uE000(\\d+)\uE000', ([, at]) => ({ at: Number(at) })),
  ],
})

/** Tokens do not know their places, so each task is first given its own, between private-use characters. */
export function tokensOf(text: string): Token[] {
  const tasks = matchesOutsideCode(text, TASKS).map(({ index, 0: found, 1: opening = '' }) => ({
    from: index,
    to: index + found.length,
    placed: `${found.trimEnd()} \uE000${index + opening.length}\uE000`,
  }))
  return reader.lexer(replaceRanges(text, tasks, ({ placed }) => placed))
}
