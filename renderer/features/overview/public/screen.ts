import { Gauge } from '@lucide/vue'
import type { ScreenView } from '@renderer/ui/screenView'
import OverviewScreen from '../OverviewScreen.vue'

/** Launch draws the overview, so it alone is loaded with the page. */
export const screen: ScreenView = { name: 'Overview', icon: Gauge, view: OverviewScreen, manual: 'guide' }
