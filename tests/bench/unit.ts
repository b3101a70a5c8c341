import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from '../support/driver'
import { launchApp } from '../support/launch'
import { launchOf, median, RUNS, watchLaunch } from './stopwatch'

/** F: the launch time of the bare page. It stands in for our page under the same main process, so both load alike. */
export async function measureUnit() {
  const root = mkdtempSync(join(tmpdir(), 'crewbook-bench-'))
  for (const part of ['package.json', 'out/main', 'out/preload'])
    cpSync(join(ROOT, part), join(root, part), { recursive: true })
  await build({
    root: join(ROOT, 'tests/bench/bare'),
    configFile: false,
    logLevel: 'silent',
    define: { __VUE_OPTIONS_API__: 'false', 'process.env.NODE_ENV': '"production"' },
    build: { outDir: join(root, 'out/renderer') },
  })

  const app = await launchApp({ root, prepare: (context) => watchLaunch(context, 'tr') })
  try {
    // The first launch stores the rows.
    await launchOf(app.page)
    const rounds: number[][] = [[], [], []]
    for (const times of rounds)
      for (let run = 0; run < RUNS; run++) {
        await app.restart()
        times.push((await launchOf(app.page)).ms)
      }
    // A busy moment would lengthen F, and so flatter every row.
    return Math.min(...rounds.map(median))
  } finally {
    await app.dispose()
    rmSync(root, { recursive: true })
  }
}
