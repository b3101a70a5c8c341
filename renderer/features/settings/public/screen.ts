import { Settings } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Settings',
  icon: Settings,
  view: () => import('../SettingsScreen.vue'),
  manual: 'guide-basics',
}
