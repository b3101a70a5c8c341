/** Runs in the page, as source text: gives the built preload the little that a sandboxed one has. */
export function runPreload(preload, encode, decode) {
  if (window !== window.top || location.protocol !== 'http:') return
  // A page that is going away gets no answer, and no error either.
  const post = (path, body) => fetch(path, { method: 'POST', body }).catch(() => new Promise(() => {}))
  const listeners = []
  const electron = {
    contextBridge: { exposeInMainWorld: (name, api) => (window[name] = Object.freeze(api)) },
    ipcRenderer: {
      invoke: async (...message) => decode(await (await post('/@ipc', encode(message))).arrayBuffer()),
      on: (channel, listener) => listeners.push({ channel, listener }),
    },
  }
  const refuse = (what) => {
    throw new Error(`Electron does not offer ${what} here`)
  }
  preload((name) => (name === 'electron' ? electron : refuse(name)), {})

  window.prompt = () => refuse('prompt()')
  window.standinReceive = (channel, args) =>
    listeners.filter((entry) => entry.channel === channel).forEach(({ listener }) => listener({}, ...args))

  const offerToMenu = (event) => {
    const command = event.ctrlKey || event.metaKey
    if (event.defaultPrevented || !(command || /^F\d/.test(event.key))) return
    const keys = [command && 'CmdOrCtrl', event.shiftKey && 'Shift', event.key.toUpperCase()]
    const input = { type: 'keyDown', key: event.key, control: event.ctrlKey, meta: event.metaKey }
    const press = { keys: keys.filter(Boolean).join('+'), input, at: event.timeStamp }
    // As a picture, since the player window's policy lets it fetch nothing.
    new Image().src = `/@key?${encodeURIComponent(JSON.stringify(press))}`
  }
  addEventListener('keydown', (event) => setTimeout(offerToMenu, 0, event), { capture: true })
}
