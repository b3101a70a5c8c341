import { groupBy } from '@shared/core/lists'
import type { Offer } from '@renderer/ui/actions'

/** A button that shows only an icon has a label, which names its row. The words on one in a table do not. */
const BUTTONS = 'main .button[type=button]:is([aria-label], :not(td *))'

export const THIS_SCREEN = 'This screen'

/** The buttons of the open screen, except those that share their name with another. */
export function screenButtons(): Offer[] {
  const buttons = document.querySelectorAll<HTMLElement>(BUTTONS)
  const nameOf = (button: HTMLElement): string =>
    button.getAttribute('aria-label') ?? button.textContent.trim()
  return [...groupBy(buttons, nameOf)].flatMap(([label, [button, twin]]) =>
    button && !twin
      ? {
          label,
          detail: THIS_SCREEN,
          needsVerb: button.hasAttribute('aria-label'),
          why: button.ariaDisabled && button.dataset.tip,
          run: () => button.click(),
        }
      : [],
  )
}
