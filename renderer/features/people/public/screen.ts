import { Contact } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'People',
  icon: Contact,
  view: () => import('../PeopleScreen.vue'),
  manual: 'guide-world',
}
