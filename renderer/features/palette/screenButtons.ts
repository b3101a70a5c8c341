import { groupBy } from '@shared/core/lists'
import type { Offer } from '@renderer/ui/actions'

/** The buttons of the open screen, except those whose words alone do not say which row or card they act on. */
export function screenButtons(): Offer[] {
  const buttons = document.querySelectorAll<HTMLElement>('main .button[type=button]:not(.square, td *)')
  return [...groupBy(buttons, ({ textContent }) => textContent.trim())].flatMap(([label, [button, twin]]) =>
    button && !twin
      ? {
          label,
          detail: 'This screen',
          why: button.ariaDisabled && button.dataset.tip,
          run: () => button.click(),
        }
      : [],
  )
}
