import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import { codeIn } from '@shared/notes/markdown/code'
import { linkName, linkText } from '@shared/notes/markdown/links'
import { suggestTargets } from '@shared/notes/suggestions'
import { surroundings } from './surroundings'

/** An @ counts only at the start of a word, so that an address stays as it is typed. */
const OPENING = /\[\[[^[\]#|^]*|(?<![\p{L}\p{N}])@(?:[^\s@[\]][^@[\]]{0,40})?/u
const BEFORE_CURSOR = new RegExp(`(?:${OPENING.source})$`, 'u')

function suggest({ state, pos }: CompletionContext): CompletionResult | null {
  const [typed] = BEFORE_CURSOR.exec(state.sliceDoc(state.doc.lineAt(pos).from, pos)) ?? []
  if (!typed || codeIn(state.doc.toString()).some(({ from, to }) => from < pos && pos < to)) return null
  const app = state.facet(surroundings)
  const isBracketed = typed.startsWith('[[')
  const query = typed.slice(isBracketed ? 2 : 1)
  // Completing inside a link replaces the rest of its name too, and keeps its heading and shown text.
  const [rest = '', tail = ''] =
    (isBracketed &&
      /^[^[\]#|]*?((?:\\?\||#)[^[\]]*)?\]\]/.exec(state.sliceDoc(pos, state.doc.lineAt(pos).to))) ||
    []
  const option = (label: string, detail: string, id?: string): Completion => ({
    label,
    detail,
    apply: `${linkText({ name: label, id }).slice(0, -2)}${tail}]]`,
  })
  const options = suggestTargets(app.targets(), query).map((target) =>
    option(target.name, app.describe(target), target.id),
  )
  const name = linkName(query)
  if (isBracketed && name && !app.targets().find({ id: null, name }))
    options.push(option(name, 'A page to write later'))
  return { from: pos - typed.length, to: pos + rest.length, options, filter: false }
}

export const completion: Extension = autocompletion({
  override: [suggest],
  icons: false,
  activateOnTypingDelay: 0,
  interactionDelay: 0,
})
