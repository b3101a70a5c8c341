import { MapPin } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Places',
  icon: MapPin,
  view: () => import('../PlacesScreen.vue'),
  manual: 'guide-world',
}
