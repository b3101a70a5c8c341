import type { Component } from 'vue'
import { createRouter, createWebHashHistory } from 'vue-router'
import { type Screen, SCREENS } from '@shared/menu'

const views = import.meta.glob<Component>('./features/*/*Screen.vue')

const folderOf = (screen: Screen): string => screen.toLowerCase()

/** Each screen is `features/<name>/<Name>Screen.vue`, at `/<name>/:id?`. */
const routes = SCREENS.flatMap((name) => {
  const component = views[`./features/${folderOf(name)}/${name}Screen.vue`]
  return component ? [{ name, path: `/${folderOf(name)}/:id?`, component, props: true }] : []
})

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [...routes, { path: '/:unknown(.*)*', redirect: '/overview' }],
})

/** Fetches every screen's code ahead of its first use. */
export async function warmScreens(): Promise<void> {
  for (const { component } of routes) await component()
}
