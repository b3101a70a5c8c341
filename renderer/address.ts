import type { RouterHistory } from 'vue-router'

type Listener = Parameters<RouterHistory['listen']>[0]

const address = (): string => location.hash.slice(1) || '/overview'

/** Undefined in a browser without the Navigation API. */
const entryKey = (): string | undefined => globalThis.navigation?.currentEntry?.key

/** Nothing here guards a route, so the router need not know which way the GM went. */
const UNKNOWN_WAY = { type: 'pop', direction: '', delta: 0 } as Parameters<Listener>[2]

/**
 * The router's history, kept in the address's hash. The router's own also writes its state into each entry, and
 * every such write keeps the browser busy: about 10 ms of launch, and 3 ms of each screen.
 * `mayLeave` is asked before Back, Forward or a plain link moves on.
 */
export function addressHistory(mayLeave: () => boolean): RouterHistory {
  let place = address()
  let entry = entryKey()
  let isReturning = false
  const write = (how: 'pushState' | 'replaceState') => (to: string) => {
    if (to !== address()) history[how](null, '', `#${to}`)
    place = to
    entry = entryKey()
  }
  /** Takes back a move that was refused. Writing the address anew drops the later entries, so that is the last resort. */
  function stay(): void {
    if (!entry || entry === entryKey()) return write('pushState')(place)
    isReturning = true
    // It fails if another move overtakes it, and that one is then judged in its turn.
    navigation.traverseTo(entry).committed?.catch(() => undefined)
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
        const hasReturned = isReturning && entry === entryKey()
        isReturning = false
        if (hasReturned) return
        if (!mayLeave()) return stay()
        const from = place
        place = address()
        entry = entryKey()
        listener(place, from, UNKNOWN_WAY)
      }
      addEventListener('popstate', onMove)
      return () => removeEventListener('popstate', onMove)
    },
    // The router never calls it, and ends its own listening.
    destroy() {},
  }
}
