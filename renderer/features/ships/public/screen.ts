import { Rocket } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Ships',
  icon: Rocket,
  view: () => import('../ShipsScreen.vue'),
  manual: 'guide-ships',
}
