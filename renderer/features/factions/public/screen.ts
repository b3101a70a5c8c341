import { Flag } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Factions',
  icon: Flag,
  view: () => import('../FactionsScreen.vue'),
  manual: 'guide-factions',
}
