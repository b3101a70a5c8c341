import { createMemoryHistory, type RouterHistory } from 'vue-router'

/** The place that the page's address names. */
export const address = (): string => location.hash.slice(1) || '/overview'

/**
 * Keeps the place in the address, for Back and Reload. The router's own hash history also rewrites an address
 * that is already right, and each rewrite keeps the browser busy: a tenth of launch, and of opening a screen.
 */
export function addressHistory(): RouterHistory {
  const memory = createMemoryHistory('#')
  const { replace } = memory
  const write = (how: 'pushState' | 'replaceState') => (to: string) => {
    replace(to)
    if (to !== address()) history[how](null, '', `#${to}`)
  }
  replace(address())
  return Object.assign(memory, { push: write('pushState'), replace: write('replaceState') })
}
