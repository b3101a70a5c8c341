import { BookOpen } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Journal',
  icon: BookOpen,
  view: () => import('../JournalScreen.vue'),
  manual: 'guide-journal',
}
