import type { Component } from 'vue'
import { createRouter } from 'vue-router'
import { type Screen, SCREENS } from '@shared/ipc/menu'
import { addressHistory, followAddress } from './address'
import OverviewScreen from './features/overview/OverviewScreen.vue'

/** Launch draws the overview, so that alone is loaded with the page. */
const VIEWS: Record<Screen, Component | (() => Promise<Component>)> = {
  Overview: OverviewScreen,
  Crews: () => import('./features/crews/CrewsScreen.vue'),
  Reputation: () => import('./features/reputation/ReputationScreen.vue'),
  Licenses: () => import('./features/licenses/LicensesScreen.vue'),
  Ledger: () => import('./features/ledger/LedgerScreen.vue'),
  Upkeep: () => import('./features/upkeep/UpkeepScreen.vue'),
  Jobs: () => import('./features/jobs/JobsScreen.vue'),
  Encounter: () => import('./features/encounter/EncounterScreen.vue'),
  Ships: () => import('./features/ships/ShipsScreen.vue'),
  Journal: () => import('./features/journal/JournalScreen.vue'),
  Settings: () => import('./features/settings/SettingsScreen.vue'),
}

export const router = createRouter({
  history: addressHistory(),
  routes: [
    ...SCREENS.map((name) => ({
      name,
      path: `/${name.toLowerCase()}/:id?`,
      component: VIEWS[name],
      props: name !== 'Overview',
    })),
    { path: '/:unknown(.*)*', redirect: '/overview' },
  ],
})
followAddress(router)
