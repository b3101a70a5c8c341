import { EventEmitter } from 'node:events'
import { insist, modeled, state } from './model.js'

const display = (id, label, bounds) => ({
  id,
  label,
  bounds,
  workArea: { ...bounds, height: bounds.height - 40 },
})
const LAPTOP = display(1, '', { x: 0, y: 0, width: 1366, height: 768 })
const TELEVISION = display(2, 'Television', { x: 1366, y: 0, width: 1920, height: 1080 })
let displays = [LAPTOP]

function attached() {
  insist(state.ready, 'the screen is used after ready')
  return displays
}

/** @satisfies {Partial<Electron.Screen>} */
const methods = {
  getAllDisplays: attached,
  getPrimaryDisplay: () => attached()[0],
  getDisplayMatching: ({ x, width }) =>
    attached().findLast(({ bounds }) => bounds.x <= x + width / 2) ?? LAPTOP,
}

/** For tests. When it is unplugged, the system first moves its windows to the display that is left. */
function plugTelevision(isPlugged) {
  displays = isPlugged ? [LAPTOP, TELEVISION] : [LAPTOP]
  if (!isPlugged)
    for (const window of state.windows)
      if (window.getNormalBounds().x >= TELEVISION.bounds.x) window.setBounds({ x: 0 })
  screen.emit(isPlugged ? 'display-added' : 'display-removed', {}, TELEVISION)
}

export const screen = modeled('screen', Object.assign(new EventEmitter(), methods, { plugTelevision }))
