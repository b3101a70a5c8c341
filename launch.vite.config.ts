// What the build does to the page, so that Chromium has less to do at launch.
import type { Plugin } from 'vite'

/** Has V8 compile a whole file on another thread as it loads, and not each function at its first call. It counts only on the first line. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad\n'

const EXPORTS = /export ?\{([^}]+)\};?\s*$/
const scriptFor = (entry: string): string => entry.replace(/\.js$/, '.script.js')

/** A module as a plain script, and a module that hands its exports on. Each keeps the value that it had after loading. */
function splitModule(code: string): { script: string; module: string } {
  const listed = EXPORTS.exec(code)?.[1]
  if (!listed) throw new Error('The launch file does not end with its exports.')
  const names = listed.split(',').map((each) => each.trim().split(' as '))
  const fields = names.map(([inner, outer = inner]) => `${outer}:${inner}`)
  const body = code.replace(EXPORTS, '').replaceAll('import.meta', 'importMeta')
  return {
    script: `'use strict';self.launchExports=(importMeta=>{${body}\nreturn{${fields}}})({url:document.currentScript.src})`,
    module: `const{${fields}}=self.launchExports;export{${listed}}`,
  }
}

/** Chromium compiles a module anew in each process, which takes 30 ms. A plain script's compiled code it reads from disk. */
const compiledOnce: Plugin = {
  name: 'compiled-once',
  apply: 'build',
  transformIndexHtml: (page) =>
    page.replace(
      /<script type="module" crossorigin src="([^"]+)">/,
      (_, entry: string) => `<script defer src="${scriptFor(entry)}">`,
    ),
  generateBundle: {
    // After Vite has written its own first line.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue
        if (file.name === 'screens') file.code = COMPILE_AT_ONCE + file.code
        if (!file.isEntry) continue
        const { script, module } = splitModule(file.code)
        this.emitFile({ type: 'asset', fileName: scriptFor(file.fileName), source: COMPILE_AT_ONCE + script })
        file.code = module
      }
    },
  },
}

/**
 * Only the router reads `sessionStorage`, for scroll positions that we do not keep. Finding none, it throws and catches
 * as it loads, and V8 parses the whole script again for the stack trace: 10 ms.
 */
const noScrollPositions: Plugin = {
  name: 'no-scroll-positions',
  // The development server would assign it to the window.
  apply: 'build',
  config: () => ({ define: { sessionStorage: { 'vue-router:scroll': '{}' } } }),
}

/**
 * A font comes in a file for each alphabet. For each size of a family with a file that has not loaded, Chromium asks the
 * system for a stand-in: 0.6 ms. So the Latin file, which always loads, is a family of its own, such as "Inter Latin".
 */
const latinApart: Plugin = {
  name: 'latin-apart',
  transform: {
    filter: { id: /\.css$/ },
    handler: (css) =>
      css.replace(/font-family: '([^']+)'(?=[^}]+unicode-range: U\+0000-00FF)/g, "font-family: '$1 Latin'"),
  },
}

export const quickLaunch: Plugin[] = [compiledOnce, noScrollPositions, latinApart]
