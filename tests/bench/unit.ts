import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from '../support/driver'
import { serveSite } from './site'
import { launchOf, median, RUNS } from './stopwatch'

/** F: the launch time of the bare page, from a static server. */
export async function measureUnit() {
  const root = mkdtempSync(join(tmpdir(), 'crewbook-bench-'))
  await build({
    root: join(ROOT, 'tests/bench/bare'),
    configFile: false,
    logLevel: 'silent',
    define: { __VUE_OPTIONS_API__: 'false', 'process.env.NODE_ENV': '"production"' },
    build: { outDir: join(root, 'site') },
  })

  const site = await serveSite(join(root, 'site'), join(root, 'profile'), 'tr')
  const launch = () => site.inBrowser((page) => site.load(page).then(() => launchOf(page)))
  try {
    // The first launch stores the rows.
    await launch()
    const times: number[] = []
    for (let run = 0; run < RUNS; run++) times.push((await launch()).ms)
    return median(times)
  } finally {
    site.close()
    rmSync(root, { recursive: true })
  }
}
