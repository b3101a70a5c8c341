import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import { allows, callTest, insist, modeled, state } from './model.js'

let userData
let lockData
let isLocked = false
let isQuitting = false

/** As in Electron, a signal asks the app to quit, until a Node listener takes the place of that handler. */
function handleSignals() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    const quit = () => app.quit()
    process.removeAllListeners(signal).on(signal, quit)
    // Node's own hook comes after this one, and so starts watching the signal again.
    process.prependListener('newListener', (name) => name === signal && process.off(signal, quit))
  }
}

/** @satisfies {Partial<Electron.App>} */
const methods = {
  isPackaged: false,
  getVersion: () => '0.0.0',
  getLocaleCountryCode: () => 'US',
  setAboutPanelOptions() {},
  commandLine: modeled('commandLine', {
    appendSwitch: () => insist(!state.ready, 'switches are set before ready'),
  }),
  getPath(name) {
    insist(['userData', 'documents'].includes(name), `the path ${name} is not modeled`)
    return name === 'userData' ? userData : join(userData, name)
  },
  setPath(name, path) {
    insist(name === 'userData' && !isLocked, 'userData is set before the lock is taken')
    userData = path
  },
  requestSingleInstanceLock(data) {
    isLocked = true
    if (process.env.STANDIN_SECOND) lockData = data
    return !process.env.STANDIN_SECOND
  },
  async whenReady() {
    await callTest('ready', userData, await (await import('./network.js')).listen())
    handleSignals()
    state.ready = true
  },
  async quit() {
    if (isQuitting) return
    if (lockData) await callTest('handOver', lockData)
    isQuitting = allows(app, 'before-quit')
    if (isQuitting) state.windows.forEach((window) => window.close())
    isQuitting &&= state.windows.length === 0
    if (!isQuitting) return
    if (state.ready) await callTest('closeBrowser')
    process.exit(0)
  },
}

export const app = modeled('app', Object.assign(new EventEmitter(), methods))
