import { Coins } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'

export const screen: ScreenView = {
  name: 'Ledger',
  icon: Coins,
  view: () => import('../LedgerScreen.vue'),
  manual: 'guide-money',
}
