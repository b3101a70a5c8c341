import { NotebookPen } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Notes',
  icon: NotebookPen,
  view: () => import('../NotesScreen.vue'),
  manual: 'guide-notes',
}
