// Loaded into Electron before the app. It holds back `whenReady` until the test has added its init scripts.
const { app } = module.require('electron')

process.argv.splice(process.argv.indexOf('-r'), 2)
const ready = app.whenReady()
const released = new Promise((resolve) => (globalThis.releaseApp = resolve))
app.whenReady = () => released.then(() => ready)
