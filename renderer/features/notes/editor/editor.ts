// The one door to CodeMirror, which loads when a text is first written in.
import './editor.css'
import { acceptCompletion, startCompletion } from '@codemirror/autocomplete'
import {
  history,
  indentLess,
  indentMore,
  insertNewline,
  redo,
  standardKeymap,
  undo,
} from '@codemirror/commands'
import {
  deleteMarkupBackward,
  insertNewlineContinueMarkupCommand,
  markdownLanguage,
} from '@codemirror/lang-markdown'
import { Language } from '@codemirror/language'
import { Compartment, EditorState, type Extension } from '@codemirror/state'
import { type Command, EditorView, type KeyBinding, keymap, placeholder } from '@codemirror/view'
import type { MarkdownParser } from '@lezer/markdown'
import { addPictures, insertBlock, startLines, storeTypedLinks, wrap } from './commands'
import { completion } from './completion'
import { liveStyling } from './liveStyling'
import { redraw, type Surroundings, surroundings } from './surroundings'

const FORMATS = {
  bold: wrap('**'),
  italic: wrap('*'),
  secret: wrap('%%'),
  heading: startLines('## '),
  list: startLines('- '),
  task: startLines('- [ ] '),
  table: (view) => insertBlock(view, '| Name | Notes |\n| --- | --- |\n|  |  |\n', 33),
  link: (view) => (view.dispatch(view.state.replaceSelection('[[')), startCompletion(view)),
} satisfies Record<string, Command>
export type Format = keyof typeof FORMATS

export interface EditorOptions extends Surroundings {
  placeholder: string
  onChange(text: string): void
  onLeave(): void
  /** Runs for Ctrl+Enter, and with `submitsOnEnter` for Enter too. */
  onSubmit(): void
  submitsOnEnter: boolean
}

export interface Editor {
  /** Replaces the text, and forgets the typing that Ctrl+Z would undo. */
  show(text: string): void
  setAttributes(attributes: Record<string, string>): void
  redraw(): void
  focus(from?: number, to?: number): void
  format(name: Format): void
  addPictures(files: readonly File[]): Promise<void>
}

// As in the reading view, HTML stays text and indenting makes no code.
const parser = (markdownLanguage.parser as MarkdownParser).configure({
  remove: ['IndentedCode', 'HTMLBlock', 'HTMLTag', 'LinkReference'],
})
const markdown = new Language(markdownLanguage.data, parser, [], 'markdown')
const continueList = insertNewlineContinueMarkupCommand({ nonTightLists: false })
const newLine: Command = (view) => continueList(view) || insertNewline(view)

/** Elsewhere Tab leaves the editor, as it does any field. */
const inList =
  (command: Command): Command =>
  (view) =>
    /^\s*(?:[-+*]|\d+[.)]) /.test(view.state.doc.lineAt(view.state.selection.main.head).text) && command(view)

function keysFor({ onSubmit, submitsOnEnter }: EditorOptions): KeyBinding[] {
  const submit: Command = (view) => (storeTypedLinks(view), onSubmit(), true)
  return [
    { key: 'Mod-Enter', run: submit },
    { key: 'Enter', run: submitsOnEnter ? submit : newLine, shift: newLine },
    { key: 'Backspace', run: deleteMarkupBackward },
    { key: 'Tab', run: acceptCompletion },
    { key: 'Mod-]', run: inList(indentMore) },
    { key: 'Mod-[', run: inList(indentLess) },
    { key: 'Mod-b', run: FORMATS.bold },
    { key: 'Mod-i', run: FORMATS.italic },
    // With nothing to undo here, the key goes on to the app.
    { key: 'Mod-z', run: undo },
    { key: 'Mod-Shift-z', run: redo },
    { key: 'Mod-y', run: redo },
    ...standardKeymap,
  ]
}

function takePictures(view: EditorView, data: DataTransfer | null, at?: number | null): boolean {
  const files = [...(data?.files ?? [])].filter(({ type }) => type.startsWith('image/'))
  if (files.length === 0) return false
  if (typeof at === 'number') view.dispatch({ selection: { anchor: at } })
  void addPictures(view, files)
  return true
}

export function createEditor(
  parent: HTMLElement,
  text: string,
  options: EditorOptions,
): Editor & { destroy(): void } {
  const attributes = new Compartment()
  const extensions: Extension = [
    surroundings.of(options),
    markdown,
    history(),
    completion,
    liveStyling,
    keymap.of(keysFor(options)),
    placeholder(options.placeholder),
    EditorView.lineWrapping,
    // Keeps the cursor clear of the buttons above a page.
    EditorView.scrollMargins.of(() => (options.submitsOnEnter ? null : { top: 44, bottom: 16 })),
    EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && options.onChange(state.doc.toString()),
    ),
    EditorView.updateListener.of(
      ({ selectionSet, view }) => selectionSet && !view.composing && storeTypedLinks(view),
    ),
    EditorView.domEventHandlers({
      // A word processor puts a picture of the copied text beside the text itself.
      paste: ({ clipboardData }, view) =>
        !clipboardData?.types.includes('text/rtf') && takePictures(view, clipboardData),
      drop: (event, view) => takePictures(view, event.dataTransfer, view.posAtCoords(event)),
      // The browser also takes the focus away while the editor is redrawn, when it can take no change.
      blur: (_, view) => queueMicrotask(() => (storeTypedLinks(view), options.onLeave())),
    }),
  ]
  const stateOf = (doc: string, own: Extension = []): EditorState =>
    EditorState.create({ doc, extensions: [extensions, attributes.of(own)] })
  const view = new EditorView({ parent, state: stateOf(text) })

  return {
    show(doc) {
      if (!view.state.toText(doc).eq(view.state.doc)) view.setState(stateOf(doc, attributes.get(view.state)))
    },
    setAttributes: (own) =>
      view.dispatch({ effects: attributes.reconfigure(EditorView.contentAttributes.of(own)) }),
    redraw: () => view.dispatch({ effects: redraw.of(null) }),
    focus(from, to = from) {
      const within = (at: number): number => Math.min(at, view.state.doc.length)
      view.focus()
      if (from !== undefined && to !== undefined)
        view.dispatch({ selection: { anchor: within(from), head: within(to) }, scrollIntoView: true })
    },
    format: (name) => (view.focus(), void FORMATS[name](view)),
    addPictures: (files) => addPictures(view, files),
    destroy: () => view.destroy(),
  }
}
