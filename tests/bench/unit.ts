import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build, preview } from 'vite'
import { launchBrowser } from '../support/browser'
import { ROOT } from '../support/driver'
import { launchOf, median, RUNS, watchLaunch } from './stopwatch'

/** F: the launch time of the bare page, each time in a new browser process. */
export async function measureUnit() {
  const folder = mkdtempSync(join(tmpdir(), 'crewbook-bench-'))
  const config = {
    root: join(ROOT, 'tests/bench/bare'),
    configFile: false,
    logLevel: 'silent',
    mode: 'production',
    define: { __VUE_OPTIONS_API__: 'false', 'process.env.NODE_ENV': '"production"' },
    build: { outDir: join(folder, 'page') },
    preview: { host: '127.0.0.1', port: 0 },
  } as const
  await build(config)
  const server = await preview(config)

  const times = []
  // The first run stores the rows.
  for (let run = 0; run <= RUNS; run++) {
    const { context, close } = await launchBrowser(join(folder, 'profile'))
    const page = context.pages()[0]!
    await watchLaunch(context, 'tr')
    await page.goto(server.resolvedUrls!.local[0]!)
    times.push((await launchOf(page)).ms)
    await close()
  }
  await server.close()
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
  return median(times.slice(1))
}
