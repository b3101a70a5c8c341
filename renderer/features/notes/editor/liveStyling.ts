import { syntaxTree } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from '@codemirror/view'
import { markdownMarks } from './markdownMarks'
import { type Marks, ownMarks } from './ownMarks'
import { found, surroundings } from './surroundings'
import { drawnAs, element, enter } from './widgets'

function marksOf(view: EditorView): { all: DecorationSet; pieces: DecorationSet } {
  const own = ownMarks(view)
  const pieces = own.filter(({ value }) => value.spec.widget)
  return { all: Decoration.set([...own, ...markdownMarks(view)], true), pieces: Decoration.set(pieces, true) }
}

const marks = ViewPlugin.define(
  (view) => ({
    ...marksOf(view),
    update() {
      Object.assign(this, marksOf(view))
    },
  }),
  { decorations: ({ all }) => all },
)

/** A table or an embed is drawn as one until the cursor enters it. */
const blocks = EditorView.decorations.compute(['doc', 'selection'], (state) => {
  const app = state.facet(surroundings)
  const drawn: Marks = []
  const tables = syntaxTree(state).topNode.getChildren('Table')
  const embeds = state
    .field(found)
    .embeds.filter((embed) => !tables.some(({ from, to }) => from <= embed.from && embed.from <= to))
  for (const block of [...tables, ...embeds]) {
    const { from } = state.doc.lineAt(block.from)
    const overlaps = (range: { from: number; to: number }): boolean =>
      range.from <= block.to && range.to >= from
    if (state.selection.ranges.some(overlaps)) continue
    const text = state.sliceDoc(from, block.to)
    const isSecret = state.field(found).secrets.some((secret) => secret.from < from && secret.to > from)
    const draw = (view: EditorView): HTMLElement => {
      const holder = element('div', { className: isSecret ? 'md-secret' : '' })
      holder.onclick = ({ target }) => (target as Element).closest('a, button') || enter(view, holder)
      app.draw(holder, text)
      return holder
    }
    const destroy = (holder: HTMLElement): void => app.draw(holder, null)
    drawn.push(drawnAs([text, isSecret], draw, { block: true, destroy }).range(from, block.to))
  }
  return Decoration.set(drawn, true)
})

const pressed = ({ target, button }: MouseEvent): HTMLElement | null =>
  button === 0 ? (target as Element).closest('span.md-dice, [data-web]') : null

const clicks = EditorView.domEventHandlers({
  mousedown: (event) => pressed(event) !== null,
  click(event, { state }) {
    const target = event.detail < 2 && pressed(event)
    if (!target) return
    if (target.dataset.web) state.facet(surroundings).openWebLink(target.dataset.web)
    else state.facet(surroundings).roll(target.textContent)
  },
})

export const liveStyling: Extension = [
  found,
  marks,
  EditorView.atomicRanges.of((view) => view.plugin(marks)?.pieces ?? Decoration.none),
  blocks,
  clicks,
]
