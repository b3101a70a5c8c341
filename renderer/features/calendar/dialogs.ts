import type { Id } from '@shared/core/fields'
import type { GameDate } from '@shared/time/schema'
import { openDialog } from '@renderer/ui/overlays'

export const passTimeDialog = (to?: GameDate): Promise<unknown> =>
  openDialog(import('./PassTimeDialog.vue'), { to })

export const newEventDialog = (date: GameDate): Promise<Id | undefined> =>
  openDialog<Id>(import('./NewEventDialog.vue'), { date })

export const eventDialog = (eventId: Id): Promise<unknown> =>
  openDialog(import('./EventDialog.vue'), { eventId })
