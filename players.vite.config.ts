import { createHash } from 'node:crypto'
import vue from '@vitejs/plugin-vue'
import { build, type Plugin, type Rolldown } from 'vite'
import { alias } from './aliases.config.ts'
import { CONTENT_POLICY } from './electron/files/policy.ts'

/** The player app by itself, as one script and one style sheet that holds its fonts. */
async function buildPlayerApp(): Promise<{ script: string; style: string }> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias },
    plugins: [vue()],
    define: { __VUE_OPTIONS_API__: 'false' },
    build: {
      write: false,
      // The players' phones may be years older than the GM's browser.
      target: 'es2022',
      cssTarget: ['chrome111', 'firefox115', 'safari16.4'],
      cssCodeSplit: false,
      assetsInlineLimit: Infinity,
      modulePreload: false,
      rolldownOptions: { input: 'renderer/standalone/main.ts', output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput
  const sheet = output.find((file) => file.type === 'asset')
  return {
    // Inside a page, either of these would end the script or swallow its end.
    script: output[0].code.replace(/<(?=\/script|!--)/gi, '\\x3C'),
    style: String(sheet?.source),
  }
}

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`

const pageStart = (policy: string, head: string): string => `<!doctype html>
<html lang="en-US"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crewbook for players</title><link rel="icon" href="data:,">
${head}</head><body><div id="app"></div>
<noscript><p>This page cannot run in a file preview. Open it in a web browser.</p></noscript>
`

/** The player window's page, and the start of a published one, which may run its one script and load nothing. */
async function playerFiles(): Promise<Record<string, string>> {
  const { script, style } = await buildPlayerApp()
  const publishedPolicy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "style-src-attr 'unsafe-inline'",
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ')
  const linked = '<link rel="stylesheet" href="app.css"><script type="module" src="app.js"></script>'
  return {
    'players/app.js': script,
    'players/app.css': style,
    'players/index.html': `${pageStart(`${CONTENT_POLICY}; connect-src 'none'; worker-src 'none'`, linked)}</body></html>`,
    'players/page.template': pageStart(
      publishedPolicy,
      `<style>${style}</style><script type="module">${script}</script>`,
    ),
  }
}

const TYPES: Record<string, string> = { js: 'text/javascript', css: 'text/css', html: 'text/html' }

/** Puts those files in `players/`, beside the app's own page. */
export const playerApp: Plugin = {
  name: 'player-app',
  async generateBundle() {
    for (const [fileName, source] of Object.entries(await playerFiles()))
      this.emitFile({ type: 'asset', fileName, source })
  },
  configureServer(server) {
    let files: ReturnType<typeof playerFiles> | undefined
    server.watcher.on('change', () => (files = undefined))
    server.middlewares.use('/players', async ({ url = '' }, response, next) => {
      const text = (await (files ??= playerFiles()))[`players${url}`]
      if (text === undefined) return next()
      response.setHeader('Content-Type', TYPES[url.split('.').at(-1) ?? ''] ?? 'text/plain').end(text)
    })
  },
}
