import { MENU, type MenuAction } from '@shared/ipc/menu'
import { isTyping, travelInTyping } from './typing'

type Handler = (action: MenuAction) => void

/** The key press in the notation of an Electron accelerator. */
function keysOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // AZERTY digits and non-Latin letters count by their place on the keyboard.
  const byPlace = key === '/' ? null : (/^[ -~]$/.test(key) ? /^Digit(.)$/ : /^(?:Digit|Key)(.)$/).exec(code)
  const name = (byPlace?.[1] ?? key).toUpperCase()
  // Many layouts need Shift to type a slash.
  const shift = shiftKey && name !== '/'
  const command = navigator.userAgent.includes('Mac') ? metaKey : ctrlKey
  return [command && 'CmdOrCtrl', altKey && 'Alt', shift && 'Shift', name].filter(Boolean).join('+')
}

function actionFor(keys: string): MenuAction | undefined {
  if (keys === 'CmdOrCtrl+Y') return 'redo'
  return (Object.keys(MENU) as MenuAction[]).find((action) => MENU[action].keys === keys)
}

const isTravel = (action: MenuAction): action is 'undo' | 'redo' => action === 'undo' || action === 'redo'

/** Listens for shortcuts, and returns the function that native menu items go through. */
export function listenForMenu(handler: Handler): Handler {
  const run: Handler = (action) => {
    if (isTravel(action) && isTyping()) travelInTyping(action)
    else handler(action)
  }
  let beganInField = false
  addEventListener('keydown', (event) => {
    if (!event.repeat) beganInField = event.defaultPrevented || isTyping()
    // Autofill sends key events that have no key.
    const action = event.key && !event.defaultPrevented && actionFor(keysOf(event))
    if (!action) return
    // The native menu sees only keys that the page leaves alone, so nothing fires twice.
    event.preventDefault()
    // A held key would blank and unblank the player window by turns, or ask to save a file again and again.
    if (event.repeat && !isTravel(action)) return
    // A held Undo stops where the typing ends, and does not go on into the campaign.
    if (!event.repeat || !beganInField || isTyping()) run(action)
  })
  return run
}
