import { createRouter } from 'vue-router'
import { addressHistory } from './address'
import type { Screen } from '@shared/ipc/menu'
import { clearDialogs } from './ui/overlays'
import type { ScreenView } from './ui/screenView'

const declared = Object.values(
  import.meta.glob<ScreenView>('./features/*/public/screen.ts', { eager: true, import: 'screen' }),
)

export const VIEWS = Object.fromEntries(declared.map((each) => [each.name, each])) as Record<
  Screen,
  ScreenView
>

export const router = createRouter({
  history: addressHistory(clearDialogs),
  routes: [
    ...declared.map(({ name, view }) => ({
      name,
      path: `/${name.toLowerCase()}/:id?`,
      component: view,
      props: name !== 'Overview',
    })),
    // The player app's addresses. It takes the place of the whole shell, so the shell shows the overview for them.
    { path: '/players/:page(.*)*', component: VIEWS.Overview.view },
    { path: '/:unknown(.*)*', redirect: '/overview' },
  ],
})
