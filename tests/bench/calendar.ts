import type { Transaction } from '@shared/core/transaction'
import { REPEAT_UNITS } from '@shared/time/kinds'
import { blankEvent } from '@shared/time/occurrences'
import { goTo } from '../support/campaign'
import { button, click, type Rows, SAVED } from './rows'

/** Events spread over the campaign's months and the year after. One in four repeats. */
export function addEvents(tx: Transaction, count: number, months: number) {
  for (let index = 0; index < count; index++) {
    const unit = REPEAT_UNITS[index % 3]!
    tx.put('calendarEvents', {
      ...blankEvent({ month: (index * 7) % (months + 12), day: 1 + (index % 28) }),
      id: tx.newId(),
      name: `Gathering ${index + 1}`,
      repeat: index % 4 === 0 ? { every: unit === 'day' ? 14 : 1, unit, until: null } : null,
      pauses: false,
      visibility: index % 5 === 0 ? 'secret' : 'open',
    })
  }
}

export const passingTime: Rows = async ({ app, page, repeat, time }) => {
  await goTo(app, 'Calendar')
  await repeat('Pass 30 days, with the month’s end', [0.5, 1.5], async () => {
    await button(page, 'Pass time').first().click()
    // One day more, so that every run crosses the end of a month.
    await page.getByRole('textbox', { name: 'Days' }).fill('31')
    await page.getByLabel('Close each month').check()
    await button(page, 'Pass 31 days').hover()
    return time(SAVED, () => click(button(page, 'Pass 31 days')))
  })
}
