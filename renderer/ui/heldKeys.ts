let held = ''

function hold(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey } = event
  if (ctrlKey || metaKey) return
  if (key === 'Backspace') held = held.slice(0, -1)
  else if (key.length === 1) held += key
  event.preventDefault()
  event.stopPropagation()
}

/** Keeps what is typed while a dialog loads, which would otherwise land in whatever had the focus. */
export const holdKeys = (): void => addEventListener('keydown', hold, true)

/** Gives the text that was typed meanwhile. */
export function releaseKeys(): string {
  removeEventListener('keydown', hold, true)
  const text = held
  held = ''
  return text
}
