import { Decoration, type EditorView, WidgetType } from '@codemirror/view'

class Widget extends WidgetType {
  constructor(
    readonly key: string,
    readonly toDOM: (view: EditorView) => HTMLElement,
    override readonly destroy: (element: HTMLElement) => void,
  ) {
    super()
  }

  override eq({ key }: Widget): boolean {
    return key === this.key
  }
}

/** Draws an element in place of some text. It is drawn again only when `key` changes. */
export const drawnAs = (
  key: unknown,
  draw: (view: EditorView) => HTMLElement,
  { block = false, destroy = () => undefined }: { block?: boolean; destroy?: Widget['destroy'] } = {},
): Decoration => Decoration.replace({ block, widget: new Widget(JSON.stringify(key), draw, destroy) })

export const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties)

/** A press on a link or a box must not move the cursor, which would show its Markdown before the click. */
export const keepCursor = (event: Event): void => event.preventDefault()

/** Puts the cursor at a widget, which shows its Markdown. */
export function enter(view: EditorView, widget: HTMLElement): void {
  view.dispatch({ selection: { anchor: view.posAtDOM(widget) } })
  view.focus()
}
