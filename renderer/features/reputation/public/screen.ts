import { Handshake } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Reputation',
  icon: Handshake,
  view: () => import('../ReputationScreen.vue'),
  manual: 'guide-standing',
}
