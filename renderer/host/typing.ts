const NOT_TEXT = ['checkbox', 'radio', 'button', 'submit', 'range', 'color', 'file']

/** A field that saves itself has `data-commits`, and `data-dirty` while it holds unsaved typing. */
export function isTyping(): boolean {
  const field = document.activeElement
  const isText =
    field instanceof HTMLTextAreaElement ||
    (field instanceof HTMLInputElement && !NOT_TEXT.includes(field.type))
  return isText && (!('commits' in field.dataset) || 'dirty' in field.dataset)
}

/** Fields save when they lose focus. */
export function commitTyping(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
}
