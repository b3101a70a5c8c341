import { Briefcase } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Jobs',
  icon: Briefcase,
  view: () => import('../JobsScreen.vue'),
  manual: 'guide-jobs',
}
