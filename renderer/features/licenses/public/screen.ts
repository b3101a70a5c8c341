import { IdCard } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Licenses',
  icon: IdCard,
  view: () => import('../LicensesScreen.vue'),
  manual: 'guide-standing',
}
