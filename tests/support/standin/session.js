import { insist, modeled, state } from './model.js'

function createSession() {
  /** What the main bundle has set on this session. */
  const set = { hasDictionaries: true }
  /** @satisfies {Partial<Electron.Session>} */
  const methods = {
    setPermissionRequestHandler: (handler) => (set.requestPermission = handler),
    setPermissionCheckHandler: (handler) => (set.checkPermission = handler),
    setSpellCheckerLanguages: (languages) => (set.hasDictionaries = languages.length > 0),
    setSpellCheckerEnabled() {},
    webRequest: modeled('webRequest', { onBeforeRequest: (filter) => (set.filterRequest = filter) }),
    protocol: modeled('protocol', {
      isProtocolHandled: () => Boolean(set.serveScheme),
      handle(_scheme, handler) {
        insist(!set.serveScheme, 'a scheme has one handler in each session')
        set.serveScheme = handler
      },
    }),
  }
  return modeled('session', { ...methods, set })
}

/** Each partition has its own permissions, filter and scheme handler. The default one is ''. */
export function sessionOf(partition = '') {
  if (!state.sessions.has(partition)) state.sessions.set(partition, createSession())
  return state.sessions.get(partition)
}
