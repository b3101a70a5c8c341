let held = ''
let holds = 0

function hold(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey } = event
  if (ctrlKey || metaKey) return
  if (key === 'Backspace') held = held.slice(0, -1)
  else if (key.length === 1) held += key
  event.preventDefault()
  event.stopPropagation()
}

/**
 * Keeps what is typed while a dialog loads, which would otherwise land in whatever had the focus.
 * What it returns ends the hold, unless a later one has taken over.
 */
export function holdKeys(): () => void {
  const own = ++holds
  addEventListener('keydown', hold, true)
  return () => void (own === holds && releaseKeys())
}

/** Gives the text that was typed meanwhile. */
export function releaseKeys(): string {
  removeEventListener('keydown', hold, true)
  const text = held
  held = ''
  return text
}
