import type { RouterHistory } from 'vue-router'

type Listener = Parameters<RouterHistory['listen']>[0]

const address = (): string => location.hash.slice(1) || '/overview'

/** Nothing here guards a route, so the router need not know which way the GM went. */
const UNKNOWN_WAY = { type: 'pop', direction: '', delta: 0 } as Parameters<Listener>[2]

/**
 * The router's history, kept in the address's hash. The router's own also writes its state into each entry, and
 * every such write keeps the browser busy: about 10 ms of launch, and 3 ms of each screen.
 * `mayLeave` is asked before Back, Forward or a plain link moves on.
 */
export function addressHistory(mayLeave: () => boolean): RouterHistory {
  let place = address()
  const write = (how: 'pushState' | 'replaceState') => (to: string) => {
    if (to !== address()) history[how](null, '', `#${to}`)
    place = to
  }
  return {
    base: '#',
    state: {},
    get location(): string {
      return place
    },
    createHref: (to) => `#${to}`,
    push: write('pushState'),
    replace: write('replaceState'),
    go: (delta) => history.go(delta),
    listen(listener) {
      function onMove(): void {
        if (!mayLeave()) return write('pushState')(place)
        const from = place
        place = address()
        listener(place, from, UNKNOWN_WAY)
      }
      addEventListener('popstate', onMove)
      return () => removeEventListener('popstate', onMove)
    },
    // The router never calls it, and ends its own listening.
    destroy() {},
  }
}
