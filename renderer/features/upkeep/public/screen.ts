import { CalendarCheck } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Upkeep',
  icon: CalendarCheck,
  view: () => import('../UpkeepScreen.vue'),
  manual: 'guide-money',
}
