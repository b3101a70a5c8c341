import { CalendarDays } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Calendar',
  icon: CalendarDays,
  view: () => import('../CalendarScreen.vue'),
  manual: 'guide-calendar',
}
