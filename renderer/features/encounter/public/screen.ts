import { Swords } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Encounter',
  icon: Swords,
  view: () => import('../EncounterScreen.vue'),
  manual: 'guide-encounters',
}
