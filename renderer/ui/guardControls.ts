import { commitAround, typingAround } from './typing'

const ACTS = 'button, a[href], [role=menuitem], [role=option]'
const CONTROL = `${ACTS}, label, input, summary`

const closest = ({ target }: Event, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>(selector) : null

function cancel(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

let firstClicked: HTMLElement | null = null

/** The second half of a double click would act again, or on whatever has taken the first control's place. */
function isStray(event: MouseEvent): boolean {
  // A label passes its click on to its field, and both count as one control.
  const control = closest(event, 'label') ?? closest(event, CONTROL)
  if (event.detail === 1) firstClicked = control
  if (event.detail < 2 || !control || control.matches('[data-repeats]')) return false
  return control.matches(ACTS) || (control !== firstClicked && control.querySelector('input') !== null)
}

async function onClick(event: MouseEvent): Promise<void> {
  if (isStray(event)) return cancel(event)
  const button = closest(event, 'button:not([data-discards], [role=tab])')
  if (!button || typingAround(button).length === 0) return
  // The button would act on the values from before the typing, so the click waits until that is accepted.
  cancel(event)
  if (await commitAround(button)) button.click()
}

/** Too short to read what the first press has brought up. */
const DOUBLE_PRESS_MS = 300
const PRESSED: Record<string, string | undefined> = {
  Enter: `${ACTS}, form input, input[role=combobox]`,
  ' ': ACTS,
}

/** The Enter or Space that last worked a control, if the GM has done nothing else since. */
let firstPress: KeyboardEvent | null = null

/** A key that is held, or struck twice, would act again, or on whatever has got the focus since. */
function isStrayKey(event: KeyboardEvent): boolean {
  const { key, repeat, timeStamp } = event
  if (firstPress?.key === key && (repeat || timeStamp - firstPress.timeStamp < DOUBLE_PRESS_MS)) return true
  const control = PRESSED[key]
  firstPress =
    control && !event.isComposing && closest(event, `:is(${control}):not([data-repeats])`) ? event : null
  return false
}

function onKey(event: KeyboardEvent): void {
  if (isStrayKey(event)) return cancel(event)
  if (!event.repeat) return
  // A held Escape would answer its own warning, and close one dialog after another.
  if (event.key === 'Escape') cancel(event)
  if (event.key === 'Enter' && closest(event, `:is(${ACTS}, form input):not([data-repeats])`)) cancel(event)
}

/**
 * From now on no control acts twice for a double click, a double press or a held key, unless it has `data-repeats`,
 * and no button acts while a field around it holds refused text, unless it has `data-discards`.
 */
export function guardControls(): void {
  addEventListener('click', onClick, true)
  addEventListener('keydown', onKey, true)
  for (const type of ['pointerdown', 'input'])
    addEventListener(type, ({ isTrusted }) => isTrusted && (firstPress = null), true)
}
