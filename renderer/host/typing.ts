const NOT_TEXT = ['checkbox', 'radio', 'button', 'submit', 'range', 'color', 'file']

/** A field that saves itself has `data-commits`, and `data-dirty` while it holds unsaved typing. */
export function isTyping(): boolean {
  const field = document.activeElement
  const isText =
    field instanceof HTMLTextAreaElement ||
    (field instanceof HTMLElement && field.isContentEditable) ||
    (field instanceof HTMLInputElement && !NOT_TEXT.includes(field.type))
  return isText && (!('commits' in field.dataset) || 'dirty' in field.dataset)
}

/** The editor of notes keeps its own history, and hears of Undo only by the event that a key would send. */
export function travelInTyping(direction: 'undo' | 'redo'): void {
  const field = document.activeElement as HTMLElement
  const inputType = direction === 'undo' ? 'historyUndo' : 'historyRedo'
  if (field.isContentEditable)
    field.dispatchEvent(new InputEvent('beforeinput', { inputType, bubbles: true, cancelable: true }))
  else document.execCommand(direction)
}

/** Fields save when they lose focus. */
export function commitTyping(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
}
