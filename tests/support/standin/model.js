import { link } from './link.js'

/** Wraps an object so that using anything it does not model throws. */
export function modeled(name, object) {
  return new Proxy(object, {
    get(target, key) {
      if (key in target || typeof key === 'symbol' || key === 'then') return target[key]
      throw new Error(`The Electron stand-in does not model ${name}.${key}`)
    },
  })
}

export function insist(condition, rule) {
  if (!condition) throw new Error(`Electron would not allow this: ${rule}`)
}

/** Emits a cancelable event. True when no listener prevented it. */
export function allows(emitter, name, details = {}, ...more) {
  let allowed = true
  emitter.emit(name, { ...details, preventDefault: () => (allowed = false) }, ...more)
  return allowed
}

/** What the main bundle has set up so far. */
export const state = {
  ready: false,
  windows: [],
  schemes: [],
  sessions: new Map(),
  handlers: new Map(),
  menu: null,
}

export const callTest = link(process, {
  evaluate: async (source, argument) => (0, eval)(`(${source})`)(await import('./electron.js'), argument),
})

process.on('disconnect', () => process.exit(1))
