// Live styling of what Crewbook adds to Markdown: links, stored pictures and secret passages.
import type { Range as Placed } from '@codemirror/state'
import { Decoration, type EditorView } from '@codemirror/view'
import type { Range } from '@shared/notes/markdown/code'
import type { FoundLink } from '@shared/notes/markdown/links'
import { captionParts, type FoundPicture } from '@shared/notes/markdown/pictures'
import { linkWords } from '@shared/notes/targets'
import { found, surroundings } from './surroundings'
import { drawnAs, element, enter, keepCursor } from './widgets'

export type Marks = Placed<Decoration>[]

export const styled = (name: string, { from, to }: Range, attributes?: Record<string, string>): Marks =>
  from < to ? [Decoration.mark({ class: name, attributes }).range(from, to)] : []

export function styledLines({ state }: EditorView, name: string, { from, to }: Range): Marks {
  const [first, last] = [state.doc.lineAt(from).number, state.doc.lineAt(to).number]
  return Array.from({ length: last - first + 1 }, (_, index) =>
    Decoration.line({ class: name }).range(state.doc.line(first + index).from),
  )
}

/** Markdown shows only where the cursor is. */
export const isEdited = ({ hasFocus, state }: EditorView, { from, to }: Range): boolean =>
  hasFocus && state.selection.ranges.some((range) => range.from <= to && range.to >= from)

function linkMarks(view: EditorView, link: FoundLink): Marks {
  const app = view.state.facet(surroundings)
  const target = app.find(link)
  const className = target || !link.name ? 'md-link' : 'md-link md-missing'
  const chip = (textContent: string): Decoration =>
    drawnAs([textContent, target?.id, link.name, link.heading], () => {
      const drawn = element('span', {
        className,
        textContent,
        onmousedown: keepCursor,
        onclick: () => app.follow(link),
      })
      if (target) drawn.dataset.target = target.id
      return drawn
    })
  // An embed, "![[Name]]", that shares its line is drawn as a link.
  const from = link.from - Number(link.from > 0 && view.state.sliceDoc(link.from - 1, link.from) === '!')
  if (!isEdited(view, { from, to: link.to })) return [chip(linkWords(link, target)).range(from, link.to)]
  if (!link.id) return styled('md-mark', link)
  // The name and the id stay one piece, and a heading or shown text can be typed after them.
  const end = link.from + view.state.sliceDoc(link.from, link.to).indexOf('^') + 1 + link.id.length
  return [...styled('md-mark', link), chip(target?.name ?? link.name).range(link.from + 2, end)]
}

function pictureMarks(view: EditorView, picture: FoundPicture): Marks {
  const src = view.state.facet(surroundings).picture(picture.id)
  if (!src) return styled('md-absent', picture)
  const shown = drawnAs([picture.id, picture.caption], () => {
    const drawn = element('img', { className: 'md-picture', src, ...captionParts(picture.caption) })
    drawn.onclick = () => enter(view, drawn)
    drawn.onload = () => view.requestMeasure()
    return drawn
  })
  const from = isEdited(view, picture) ? picture.from + `![${picture.caption}]`.length : picture.from
  return [shown.range(from, picture.to)]
}

function secretMarks(view: EditorView, secret: Range): Marks {
  const isPassage = view.state.sliceDoc(secret.from, secret.from + 2) === '%%'
  return isPassage ? styled('md-secret', secret) : styledLines(view, 'md-quote md-hidden', secret)
}

export function ownMarks(view: EditorView): Marks {
  const { links, pictures, secrets } = view.state.field(found)
  const isInView = ({ from, to }: Range): boolean => from <= view.viewport.to && to >= view.viewport.from
  return [
    ...links.filter(isInView).flatMap((link) => linkMarks(view, link)),
    ...pictures.filter(isInView).flatMap((picture) => pictureMarks(view, picture)),
    ...secrets.filter(isInView).flatMap((secret) => secretMarks(view, secret)),
  ]
}
