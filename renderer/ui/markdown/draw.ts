import type { MarkedToken, Token, Tokens } from 'marked'
import { h, type VNodeChild } from 'vue'
import { capitalized } from '@shared/core/text/format'
import { webLink } from '@shared/ipc/webLink'
import { type Link, linksIn } from '@shared/notes/markdown/links'
import { captionParts, PICTURE_SCHEME } from '@shared/notes/markdown/pictures'
import { frontMatterOf } from '@shared/notes/markdown/secrets'
import { type OwnToken, tokensOf } from './tokens'

/** What the reader of a text can do with it. Whatever is left out is drawn as plain words. */
export interface Reading {
  link?(link: Link): VNodeChild
  /** Draws what `![[Page]]` shows under its link, or nothing. */
  embed?(link: Link): VNodeChild
  /** A stored picture, as a data address. */
  picture?(id: string): string | undefined
  /** Draws each run of plain text. */
  words?(text: string): VNodeChild
  /** Gets only http and https addresses. */
  openWebLink?(address: string): unknown
  /** `at` is the place in the text of the character inside the task's box. */
  tick?(at: number, isDone: boolean): unknown
}

const TAGS = { strong: 'strong', em: 'em', del: 'del', highlight: 'mark' } as const
const CALLOUT = /^\[!([^\]\n]+)\][+-]?[ \t]*/

/** Draws Markdown as elements, never as HTML text. It needs no store, and fetches nothing. */
export function drawMarkdown(text: string, reading: Reading): VNodeChild[] {
  let isSecret = false
  let depths: number[] = []
  const all = (tokens: readonly Token[] = []): VNodeChild[] =>
    tokens.map((token) => {
      const node = draw(token as MarkedToken)
      const isLeaf =
        ['noteLink', 'codespan', 'image'].includes(token.type) || (token.type === 'text' && !token.tokens)
      return isSecret && isLeaf ? h('span', { class: 'md-secret' }, [node]) : node
    })
  const cells = (tag: string, row: Tokens.TableCell[]): VNodeChild =>
    h(
      'tr',
      row.map(({ tokens, align }) => h(tag, { style: { textAlign: align } }, all(tokens))),
    )

  /** The screen's title is the first level, and no level is skipped, however many # the text has. */
  function heading({ depth, tokens }: Tokens.Heading): VNodeChild {
    depths = [...depths.filter((outer) => outer < depth), depth]
    return h(`h${Math.min(6, depths.length + 1)}`, { class: `md-heading md-h${depth}` }, all(tokens))
  }

  function anchor(address: string, children: VNodeChild[]): VNodeChild {
    const href = webLink(address)
    if (!href || !reading.openWebLink) return children
    const open = (event: Event): unknown => (event.preventDefault(), reading.openWebLink?.(href))
    // Without an href, no browser looks the host up before the click.
    const onKeydown = (event: KeyboardEvent): unknown => event.key === 'Enter' && open(event)
    return h(
      'a',
      { class: 'md-web', role: 'link', tabindex: 0, 'data-tip': href, onClick: open, onKeydown },
      children,
    )
  }

  function picture({ href, text: caption }: Tokens.Image): VNodeChild {
    const { alt, width } = captionParts(caption)
    const src = href.startsWith(PICTURE_SCHEME) && reading.picture?.(href.slice(PICTURE_SCHEME.length))
    if (src && src.startsWith('data:image/')) return h('img', { src, alt, width })
    return h('span', { class: 'md-absent' }, [anchor(href, [alt ? `Picture: ${alt}` : 'Picture'])])
  }

  function item({ task, checked, tokens }: Tokens.ListItem): VNodeChild {
    if (!task) return h('li', all(tokens))
    const inner = tokens.flatMap((token) => ('tokens' in token && token.tokens) || []) as (
      OwnToken | MarkedToken
    )[]
    const at = inner.find((token) => token.type === 'taskPlace')?.at
    const name = inner
      .flatMap((token) => (token.type === 'text' ? token.text : []))
      .join('')
      .trim()
    const box = h('input', {
      type: 'checkbox',
      checked,
      disabled: !reading.tick || at === undefined,
      'aria-label': name || 'Task',
      'data-saves': '',
      onChange: () => at !== undefined && reading.tick?.(at, !checked),
    })
    return h('li', { class: ['md-task', { 'md-done': checked }] }, [box, all(tokens)])
  }

  function quote({ tokens }: Tokens.Blockquote): VNodeChild {
    const [first, ...rest] = tokens as MarkedToken[]
    const [opening, ...inline] = first?.type === 'paragraph' ? first.tokens : []
    const [mark, kind = ''] = (opening?.type === 'text' && CALLOUT.exec(opening.raw)) || []
    if (!mark || !opening) return h('blockquote', all(tokens))
    const after = opening.raw.slice(mark.length)
    const lineBreak = inline.findIndex(({ type }) => type === 'br')
    const titleEnd = lineBreak < 0 ? inline.length : lineBreak
    const title = after || titleEnd > 0 ? [after, all(inline.slice(0, titleEnd))] : capitalized(kind)
    const body = inline.slice(titleEnd + 1)
    return h('div', { class: ['md-callout', { 'md-hidden': /^(secret|gm)/i.test(kind) }] }, [
      h('p', { class: 'md-title' }, title),
      body.length > 0 && h('p', all(body)),
      all(rest),
    ])
  }

  function draw(token: MarkedToken | OwnToken): VNodeChild {
    switch (token.type) {
      case 'heading':
        return heading(token)
      case 'paragraph':
        return h('p', all(token.tokens))
      case 'strong':
      case 'em':
      case 'del':
      case 'highlight':
        return h(TAGS[token.type], all(token.tokens))
      case 'list':
        return h(
          token.ordered ? 'ol' : 'ul',
          { start: token.ordered ? token.start : undefined },
          token.items.map(item),
        )
      case 'blockquote':
        return quote(token)
      case 'table':
        return h('table', [
          h('thead', [cells('th', token.header)]),
          h(
            'tbody',
            token.rows.map((row) => cells('td', row)),
          ),
        ])
      case 'code':
        return h('pre', token.text)
      case 'codespan':
        return h('code', token.text)
      case 'link':
        return anchor(token.href, token.raw.startsWith('[') ? all(token.tokens) : [token.text])
      case 'image':
        return picture(token)
      case 'noteLink':
        return reading.link?.(token.link) ?? (token.link.label || token.link.name || token.link.heading)
      case 'embed': {
        const link = all([{ ...token, type: 'noteLink', raw: '' }])
        const shown = reading.embed?.(token.link)
        if (!shown) return h('p', link)
        const title = h('p', { class: 'md-title' }, link)
        return h('blockquote', { class: ['md-embed', { 'md-hidden': isSecret }] }, [title, shown])
      }
      case 'secretMark':
        isSecret = !isSecret
        return null
      case 'br':
      case 'hr':
        return h(token.type)
      case 'text':
        return token.tokens ? all(token.tokens) : (reading.words?.(token.text) ?? token.text)
      case 'escape':
        return token.text
      default:
        return null
    }
  }

  /** Front matter is no Markdown, but it may hold links. */
  function withLinks(plain: string): VNodeChild[] {
    const links = linksIn(plain)
    const after = (at: number): string => plain.slice(links[at]?.to, links[at + 1]?.from)
    return [after(-1), ...links.flatMap((link, at) => [draw({ type: 'noteLink', link }), after(at)])]
  }

  const properties = frontMatterOf(text)
  // Blank lines in its place keep every task where it is in the text.
  const body = '\n'.repeat(properties.length) + text.slice(properties.length)
  return [
    properties !== '' &&
      h('pre', { class: 'md-secret' }, withLinks(properties.replace(/^---\s*|\s*---\s*$/g, ''))),
    ...all(tokensOf(body)),
  ]
}
