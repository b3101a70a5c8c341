// Live styling of ordinary Markdown.
import { syntaxTree } from '@codemirror/language'
import { Decoration, type EditorView } from '@codemirror/view'
import { webLink } from '@shared/ipc/webLink'
import type { Range } from '@shared/notes/markdown/code'
import { diceIn } from '@shared/notes/markdown/dice'
import { isEdited, type Marks, styled, styledLines } from './ownMarks'
import { found } from './surroundings'
import { drawnAs, element, keepCursor } from './widgets'

type SyntaxNode = ReturnType<typeof syntaxTree>['topNode']

const STYLES: Record<string, string> = {
  StrongEmphasis: 'md-strong',
  Emphasis: 'md-emphasis',
  Strikethrough: 'md-struck',
  InlineCode: 'md-code',
}
const LINE_STYLES: Record<string, string> = {
  FencedCode: 'md-code',
  Table: 'md-code',
  Blockquote: 'md-quote',
}
const HIDDEN = Decoration.replace({})
const BULLET = drawnAs('bullet', () => element('span', { className: 'md-bullet', textContent: '•' }))

const box = (checked: boolean): Decoration =>
  drawnAs(checked, (view) => {
    const drawn = element('input', {
      type: 'checkbox',
      className: 'md-box',
      ariaLabel: 'Done',
      tabIndex: -1,
      checked,
      onmousedown: keepCursor,
    })
    drawn.onchange = () => {
      const start = view.posAtDOM(drawn)
      const from = start + view.state.sliceDoc(start, view.state.doc.lineAt(start).to).indexOf('[') + 1
      view.dispatch({ changes: { from, to: from + 1, insert: checked ? ' ' : 'x' } })
    }
    return drawn
  })

function webMarks(view: EditorView, node: SyntaxNode): Marks {
  const url = node.name === 'URL' ? node : node.getChild('URL')
  const href = url && webLink(view.state.sliceDoc(url.from, url.to).replace(/^www\./, 'http://www.'))
  if (!href || isEdited(view, node)) return []
  const [opening, closing] = node.getChildren('LinkMark')
  const words = opening && closing ? { from: opening.to, to: closing.from } : node
  if (words.from === words.to || view.state.doc.lineAt(node.from).to < node.to) return []
  const hidden = words === node ? [] : [HIDDEN.range(node.from, words.from), HIDDEN.range(words.to, node.to)]
  return [...styled('md-web', words, { 'data-web': href, 'data-tip': href }), ...hidden]
}

function nodeMarks(view: EditorView, node: SyntaxNode): Marks {
  const { name, from, to, parent } = node
  const text = (range: Range): string => view.state.sliceDoc(range.from, range.to)
  const hide = (while_: Range, end: number = to): Marks =>
    isEdited(view, while_) ? styled('md-mark', node) : [HIDDEN.range(from, end)]
  const afterSpace = text({ from: to, to: to + 1 }) === ' ' ? to + 1 : to

  if (STYLES[name]) return styled(STYLES[name], node)
  if (LINE_STYLES[name]) return styledLines(view, LINE_STYLES[name], node)
  if (name === 'ListItem') return styledLines(view, 'md-item', { from, to: from })
  if (name.startsWith('ATXHeading')) return styledLines(view, `md-heading md-h${name.at(-1)}`, node)
  if (!parent) return []
  switch (name) {
    case 'HeaderMark':
      return parent.name.startsWith('ATX') ? hide(parent, afterSpace) : styled('md-mark', node)
    case 'EmphasisMark':
    case 'StrikethroughMark':
      return hide(parent)
    case 'CodeMark':
      return parent.name === 'InlineCode' ? hide(parent) : styled('md-mark', node)
    case 'QuoteMark':
      return hide(view.state.doc.lineAt(from), afterSpace)
    case 'HorizontalRule':
      return styled('md-mark', node)
    case 'ListMark': {
      const task = parent.getChild('Task')?.getChild('TaskMarker')
      const isBullet = to - from === 1
      if (task && task.from === afterSpace && !isEdited(view, { from, to: task.to }))
        return [box(text(task) !== '[ ]').range(isBullet ? from : task.from, task.to)]
      return isBullet && !task ? [BULLET.range(from, to)] : styled('md-mark', node)
    }
    case 'Task':
      return /^\[x/i.test(text(node)) ? styled('md-done', node) : []
    case 'Link':
      return webMarks(view, node)
    case 'URL':
      return ['Link', 'Image'].includes(parent.name) ? [] : webMarks(view, node)
    default:
      return []
  }
}

export function markdownMarks(view: EditorView): Marks {
  const { state, viewport } = view
  const { links, pictures } = state.field(found)
  const literal: Range[] = [...links, ...pictures].filter(
    ({ from, to }) => from <= viewport.to && to >= viewport.from,
  )
  const isLiteral = (range: Range): boolean =>
    literal.some(({ from, to }) => from <= range.from && range.to <= to)
  const marks: Marks = []
  syntaxTree(state).iterate({
    ...viewport,
    enter({ node }) {
      if (node.name.endsWith('Mark') && node.name !== 'CodeMark' && isLiteral(node)) return
      marks.push(...nodeMarks(view, node))
      if (['InlineCode', 'FencedCode', 'URL'].includes(node.name)) literal.push(node)
    },
  })

  const text = state.sliceDoc(viewport.from, viewport.to)
  const placed = (ranges: Range[]): Range[] =>
    ranges
      .map(({ from, to }) => ({ from: from + viewport.from, to: to + viewport.from }))
      .filter((range) => !isLiteral(range))
  for (const dice of placed(diceIn(text))) if (!isEdited(view, dice)) marks.push(...styled('md-dice', dice))
  const highlights = [...text.matchAll(/==(?=\S)[^\n]+?==/g)].map(({ index, 0: run }) => ({
    from: index,
    to: index + run.length,
  }))
  for (const { from, to } of placed(highlights)) {
    marks.push(...styled('md-highlight', { from, to }))
    if (!isEdited(view, { from, to })) marks.push(HIDDEN.range(from, from + 2), HIDDEN.range(to - 2, to))
  }
  return marks
}
