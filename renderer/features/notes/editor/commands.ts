import { type ChangeSpec, EditorSelection, Transaction } from '@codemirror/state'
import type { Command, EditorView } from '@codemirror/view'
import type { Range } from '@shared/notes/markdown/code'
import { linkText } from '@shared/notes/markdown/links'
import { found, surroundings } from './surroundings'

/** Puts marks around each selection, or takes away those that are there. */
export const wrap =
  (mark: string): Command =>
  (view) => {
    const { state } = view
    const size = mark.length
    view.dispatch(
      state.changeByRange(({ from, to }) => {
        const isWrapped = state.sliceDoc(from - size, from) === mark && state.sliceDoc(to, to + size) === mark
        const changes: ChangeSpec = isWrapped
          ? [
              { from: from - size, to: from },
              { from: to, to: to + size },
            ]
          : [
              { from, insert: mark },
              { from: to, insert: mark },
            ]
        const shift = isWrapped ? -size : size
        return { changes, range: EditorSelection.range(from + shift, to + shift) }
      }),
    )
    return true
  }

/** Starts each selected line with a mark in place of any other, or takes it away. */
export const startLines =
  (mark: string): Command =>
  (view) => {
    const { doc, selection } = view.state
    const [first, last] = [doc.lineAt(selection.main.from), doc.lineAt(selection.main.to)]
    const markOf = (text: string): string => /^(?:#+ |[-+*] (?:\[[ xX]\] )?)?/.exec(text)?.[0] ?? ''
    const insert = markOf(first.text) === mark ? '' : mark
    const lines = Array.from({ length: last.number - first.number + 1 }, (_, index) =>
      doc.line(first.number + index),
    )
    const changes = view.state.changes(
      lines.map(({ from, text }) => ({ from, to: from + markOf(text).length, insert })),
    )
    view.dispatch({ changes, selection: selection.map(changes, 1) })
    return true
  }

/** Adds a block after the cursor's line, with the cursor `offset` characters into it. */
export function insertBlock(view: EditorView, block: string, offset: number = block.length + 1): boolean {
  const line = view.state.doc.lineAt(view.state.selection.main.to)
  const gap = line.length > 0 ? '\n\n' : line.number > 1 ? '\n' : ''
  view.dispatch({
    changes: { from: line.to, insert: `${gap}${block}\n` },
    selection: { anchor: line.to + gap.length + offset },
    scrollIntoView: true,
  })
  return true
}

/** Gives the links that were typed by hand the ids of what they name, once the cursor has left them. */
export function storeTypedLinks(view: EditorView): void {
  const app = view.state.facet(surroundings)
  const { head } = view.state.selection.main
  const isInside = ({ from, to }: Range): boolean => view.hasFocus && from < head && head < to
  const changes = view.state.field(found).links.flatMap((link) => {
    const target = link.id || isInside(link) ? undefined : app.find(link)
    return target ? { from: link.from, to: link.to, insert: linkText({ ...link, ...target }) } : []
  })
  if (changes.length > 0) view.dispatch({ changes, annotations: Transaction.addToHistory.of(false) })
}

export async function addPictures(view: EditorView, files: readonly File[]): Promise<void> {
  for (const file of files) {
    const text = await view.state.facet(surroundings).addPicture(file)
    if (text) insertBlock(view, text)
  }
}
