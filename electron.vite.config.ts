import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin, UserConfig } from 'vite'
import { alias } from './aliases.config.ts'
import { CONTENT_POLICY } from './electron/files/policy.ts'
import { quickLaunch } from './launch.vite.config.ts'
import { playerApp } from './players.vite.config.ts'

/** In the page itself, so that the policy also holds on a plain static server. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
  ],
}

/**
 * Each file costs a round trip to the main process, so the page has few: what launch draws, then every
 * other screen and dialog. Printing, importing, the manual, the chart, the editor and the sample each wait for first use.
 */
const CHUNKS = [
  { name: 'launch', tags: ['$initial' as const] },
  // The Overview's later panels, so that launch can draw them without every screen and schema.
  { name: 'desk', test: /\/features\/overview\/desk\// },
  // The schemas, with the rules that they draw in. They compile beside the screens, on another thread.
  { name: 'engine', test: /\/renderer\/stores\/(engine|commandNames)/ },
  // Downloading is in this file too, so that an export still works once the local server has stopped.
  {
    name: 'screens',
    test: /\/renderer\/((ui|stores|features(?!\/(help|import)\/|\/ledger\/FundChart|\/notes\/editor\/))\/|host\/browser-files)/,
  },
]

/** These go inside the style sheet, which spares launch three round trips. */
const LAUNCH_FONTS = /(inter|space-grotesk)-latin-\d+-normal\.woff2$/

export const renderer = {
  root: 'renderer',
  base: './',
  resolve: { alias },
  plugins: [vue(), contentPolicy, ...quickLaunch],
  define: { __VUE_OPTIONS_API__: 'false' },
  worker: { format: 'es' },
  build: {
    target: 'es2023',
    // The first with `light-dark()`. For older ones it would be rewritten, and lose nested color schemes.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    minify: true,
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
    assetsInlineLimit: (file) => LAUNCH_FONTS.test(file),
    rolldownOptions: { input: 'renderer/index.html', output: { codeSplitting: { groups: CHUNKS } } },
  },
} satisfies UserConfig

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      target: 'node20.19',
      rolldownOptions: { input: { index: 'electron/main/index.ts', server: 'electron/server/index.ts' } },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload is one CommonJS file, so these two must share no module.
    build: {
      rolldownOptions: {
        input: { index: 'electron/preload/index.ts', players: 'electron/preload/players.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: { ...renderer, plugins: [...renderer.plugins, playerApp] },
})
