/** @type {import('node:module').ResolveHook} */
export const resolve = (specifier, context, next) =>
  next(specifier === 'electron' ? new URL('electron.js', import.meta.url).href : specifier, context)
