import { Users } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Crews',
  icon: Users,
  view: () => import('../CrewsScreen.vue'),
  manual: 'guide-crews',
}
