import type { RouterHistory } from 'vue-router'
const address = (): string => location.hash.slice(1) || '/overview'
export function addressHistory(): RouterHistory {
  let place = address()
  const write = (how: 'pushState' | 'replaceState') => (to: string) => {
    if (to !== address()) history[how](null, '', `#${to}`)
    place = to
  }
  return { base: '#', get location() { return place }, state: {}, push: write('pushState'), replace: write('replaceState'), go: (d) => history.go(d), createHref: (to) => `#${to}`, destroy() {},
    listen(cb) { const l = () => { const from = place; cb(place = address(), from, { type: 'pop', direction: '', delta: 0 }) }; addEventListener('popstate', l); return () => removeEventListener('popstate', l) } }
}
