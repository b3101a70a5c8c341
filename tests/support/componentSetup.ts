import 'fake-indexeddb/auto'
import { enableAutoUnmount } from '@vue/test-utils'
import { afterEach, vi } from 'vitest'
import { guardControls } from '@renderer/ui/guardControls'

enableAutoUnmount(afterEach)
guardControls()

// A browser tells of a new selection later, and the editor relies on that. happy-dom tells at once.
// It also calls `dispatchEvent` again for each phase of an event, and those calls must go straight through.
const dispatchEvent = document.dispatchEvent.bind(document)
document.dispatchEvent = (event) =>
  event.type === 'selectionchange' && event.eventPhase === 0
    ? (setTimeout(() => dispatchEvent(event)), true)
    : dispatchEvent(event)

// happy-dom lays nothing out, and a long list draws only the rows that fit in its box.
for (const [name, pixels] of Object.entries({ Height: 720, Width: 1280 }))
  for (const box of ['client', 'offset'])
    Object.defineProperty(HTMLElement.prototype, box + name, { get: () => pixels })

// happy-dom has no workers, so the players' state is listed in the page.
vi.mock('@renderer/features/players/startTeller', async () => {
  const { teller } = await import('@renderer/features/players/teller')
  const { useCampaign } = await import('@renderer/stores/campaign')
  // These two read storage. Each holds up the campaign's queue, which a test waits for.
  const inQueue = (job: Promise<void>) => useCampaign().enqueue(() => job)
  function startTeller() {
    const own = teller()
    const jobs: typeof own = {
      ...own,
      load: (id, extent) => inQueue(own.load(id, extent)),
      apply: (changes) => inQueue(own.apply(changes)),
    }
    return { jobs, end() {} }
  }
  return { startTeller }
})

// Nor does it tell what is in view, so everything is.
vi.stubGlobal(
  'IntersectionObserver',
  class {
    constructor(private tell: (seen: object[]) => void) {}
    observe = (target: Element) => queueMicrotask(() => this.tell([{ target, isIntersecting: true }]))
    disconnect = () => (this.tell = () => {})
  },
)
