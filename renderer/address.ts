import { createMemoryHistory, type Router, type RouterHistory } from 'vue-router'
import { onceDrawn } from './ui/firstFrame'

const address = (): string => location.hash.slice(1) || '/overview'

/** What the address says, or is about to. */
let place = address()

/**
 * Keeps the place in the address, for Back and Reload. Each change of address keeps the browser busy for a tenth
 * of the time that a screen takes, so it comes after the screen. The router's hash history makes two, and first.
 */
export function addressHistory(): RouterHistory {
  const memory = createMemoryHistory('#')
  const { replace } = memory
  const write = (how: 'pushState' | 'replaceState') => (to: string) => {
    replace(to)
    if (to !== place) onceDrawn(() => history[how](null, '', `#${to}`))
    place = to
  }
  replace(place)
  return Object.assign(memory, { push: write('pushState'), replace: write('replaceState') })
}

/** Has plain links, Back and Forward move the router. */
export function followAddress(router: Router): void {
  addEventListener('popstate', () => {
    place = address()
    void router.replace(place)
  })
  addEventListener('click', (event) => {
    const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement)
    if (event.defaultPrevented || !link?.hash.startsWith('#/')) return
    event.preventDefault()
    void router.push(link.hash.slice(1))
  })
}
