import { lexer, type MarkedToken, type Token, type Tokens } from 'marked'
import { h, type VNodeChild } from 'vue'
import { markWords } from './markWords'

const TAGS: Record<string, string> = {
  paragraph: 'p',
  strong: 'strong',
  em: 'em',
  blockquote: 'blockquote',
  list_item: 'li',
}

/** What follows the `#` in a link to a heading, as on GitHub. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')

/**
 * Draws Markdown as elements, never as HTML text.
 * A link calls `follow` with its address, such as `files.md#limits`, and the words of `query` are marked.
 */
export function drawMarkdown(
  markdown: string,
  query: string,
  follow: (address: string) => void,
): VNodeChild[] {
  const all = (tokens: readonly Token[] = []): VNodeChild[] =>
    tokens.map((token) => draw(token as MarkedToken))
  const row = (tag: string, cells: Tokens.TableCell[]): VNodeChild =>
    h(
      'tr',
      cells.map((cell) => h(tag, all(cell.tokens))),
    )

  function link({ href, tokens }: Tokens.Link): VNodeChild {
    return h('button', { type: 'button', class: 'link', onClick: () => follow(href) }, all(tokens))
  }

  function draw(token: MarkedToken): VNodeChild {
    switch (token.type) {
      case 'heading':
        // The dialog's own title is the second level.
        return h(
          `h${Math.min(6, token.depth + 2)}`,
          { 'data-anchor': anchorOf(token.text) },
          all(token.tokens),
        )
      case 'list':
        return h(token.ordered ? 'ol' : 'ul', all(token.items))
      case 'table':
        return h('table', { class: 'table' }, [
          h('thead', [row('th', token.header)]),
          h(
            'tbody',
            token.rows.map((cells) => row('td', cells)),
          ),
        ])
      case 'code':
        return h('pre', markWords(token.text, query))
      case 'codespan':
        return h('code', markWords(token.text, query))
      case 'link':
        return link(token)
      case 'image':
        return null
      case 'text':
      case 'escape':
        return 'tokens' in token && token.tokens ? all(token.tokens) : markWords(token.text, query)
      default: {
        const tag = TAGS[token.type]
        return tag && 'tokens' in token ? h(tag, all(token.tokens)) : null
      }
    }
  }

  return all(lexer(markdown))
}
