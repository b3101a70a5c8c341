const CONTROLS =
  ':is(a[href], button, input, select, textarea, [tabindex="0"]):not(:disabled, [tabindex="-1"])'
const ROW = 'tr, li'

/** Where the focus was: what lay around it, and its place if it was in a row of a table or list. */
interface Trail {
  focused: Element
  /** From the inside out: what followed each ancestor, then the ancestor around both. */
  around: Element[]
  neighbors: (Element | null | undefined)[]
  column: number
}

const controlsIn = (parent?: Element | null): HTMLElement[] => [
  ...(parent?.querySelectorAll<HTMLElement>(CONTROLS) ?? []),
]

function trailOf(focused: Element): Trail {
  const around: Element[] = []
  for (let each = focused; each.parentElement && each.parentElement.id !== 'app'; each = each.parentElement)
    around.push(each.nextElementSibling ?? each.parentElement, each.parentElement)
  const row = focused.closest(ROW)
  return {
    focused,
    around,
    neighbors: [row, row?.nextElementSibling, row?.previousElementSibling],
    column: controlsIn(row).indexOf(focused as HTMLElement),
  }
}

/** The same place in a neighboring row, or else the nearest control that is left. */
function nearestControl({ around, neighbors, column }: Trail): HTMLElement | null {
  for (const row of neighbors) {
    const controls = row?.isConnected ? controlsIn(row) : []
    if (controls.length > 0) return controls[column] ?? controls.at(-1) ?? null
  }
  for (const part of around.filter((each) => each.isConnected)) {
    // The whole screen has gone, and the first button of the next has nothing to do with the key.
    if (part.matches('main')) break
    const [first] = controlsIn(part)
    if (first) return first
  }
  return document.querySelector<HTMLElement>('[role=dialog]') ?? document.querySelector('main')
}

/** Brings the focus from the sidebar or toolbar to the screen, where the next key is meant to go. */
export function focusScreen(): void {
  const main = document.querySelector('main')
  if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true })
}

/** From now on, when a key press removes what has the focus, something near it takes over. */
export function keepFocus(): void {
  let trail: Trail | null = null
  const follow = (): void => {
    const focused = document.activeElement
    if (focused && focused !== document.body) trail = trailOf(focused)
  }
  const refocus = (): void => {
    if (trail?.focused.isConnected !== false || document.activeElement !== document.body) return
    nearestControl(trail)?.focus({ preventScroll: true })
  }

  follow()
  addEventListener('keydown', follow, true)
  addEventListener('focusin', () => trail && follow())
  // Scrolling a long table removes rows too, and there the focus must not wander.
  for (const type of ['pointerdown', 'wheel'])
    addEventListener(type, () => (trail = null), { capture: true, passive: true })
  // A frame later, so that a screen which places the focus itself has done so.
  new MutationObserver(() => trail?.focused.isConnected === false && requestAnimationFrame(refocus)).observe(
    document.body,
    { childList: true, subtree: true },
  )
}
