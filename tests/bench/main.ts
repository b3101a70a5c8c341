// npm run bench [-- --write DIR] [--shape typical|huge|deep]... [--only GROUP]... [--seed N]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { campaignText } from '@shared/formats/campaignText'
import announce from '../support/announce'
import { benchCampaign, SHAPES } from './campaigns'
import { passingTime } from './calendar'
import { edits, searches, upkeep } from './edits'
import { battle, encounter, odds } from './fights'
import { exporting, pdfs } from './files'
import { imports } from './imports'
import { startApp, timeImport, timeLaunches } from './launches'
import { notes } from './notes'
import { players } from './players'
import { Report } from './report'
import type { Bench, Rows } from './rows'
import { screens } from './screens'
import { RUNS, timeAction } from './stopwatch'
import { measureUnit } from './unit'
import { allText, folders } from './vault'

type ShapeName = keyof typeof SHAPES

const GROUPS: Record<string, Rows> = {
  screens,
  searches,
  allText,
  edits,
  notes,
  odds,
  encounter,
  battle,
  upkeep,
  passingTime,
  players,
  imports,
  folders,
  exporting,
  pdfs,
}

const { values } = parseArgs({
  options: {
    write: { type: 'string' },
    shape: { type: 'string', multiple: true, default: Object.keys(SHAPES) },
    only: { type: 'string', multiple: true, default: ['launch', ...Object.keys(GROUPS)] },
    seed: { type: 'string', default: '1' },
  },
})
const unknown = [
  ...values.shape.filter((name) => !(name in SHAPES)),
  ...values.only.filter((name) => name !== 'launch' && !(name in GROUPS)),
]
if (unknown.length > 0) throw new Error(`There is no shape or group called ${unknown.join(', ')}.`)

function writeCampaign(folder: string, name: ShapeName) {
  const path = join(folder, `${name}.crewbook`)
  writeFileSync(path, campaignText(benchCampaign(SHAPES[name], Number(values.seed))))
  return path
}

async function measure(name: ShapeName, path: string, report: Report) {
  const record = report.column(SHAPES[name].name, name === 'typical' ? 0 : 1)
  const app = await startApp()
  try {
    record('Import the campaign', [4, 28], [await timeImport(app, path)])
    if (values.only.includes('launch')) {
      const launches = await timeLaunches(app)
      record(
        'Launch to a usable overview',
        [2, 3],
        launches.map((each) => each.ms),
      )
      record(
        'Script loaded by then',
        [400, 400],
        launches.map((each) => each.scriptBytes / 1e3),
        'kB',
      )
      record(
        'Heap after launch',
        [8, 40],
        launches.map((each) => each.heapBytes / 1e6),
        'MB',
      )
    } else await app.restart()

    const { page } = app
    await page.mouse.move(600, 20)
    await page.waitForTimeout(1500)
    const bench: Bench = {
      shape: SHAPES[name],
      app,
      page,
      record,
      time: (goal, act) => timeAction(page, goal, act),
      async repeat(label, target, sample, runs = RUNS) {
        const samples = []
        for (let run = 0; run < runs; run++) {
          await page.waitForTimeout(150)
          samples.push(await sample(run))
        }
        record(label, target, samples)
      },
    }
    for (const [group, rows] of Object.entries(GROUPS)) if (values.only.includes(group)) await rows(bench)
    if (app.errors.length > 0) throw new Error(app.errors.join('\n'))
  } finally {
    await app.dispose()
  }
}

if (values.write) {
  mkdirSync(values.write, { recursive: true })
  for (const name of ['typical', 'huge'] as const) console.log(writeCampaign(values.write, name))
  process.exit(0)
}

announce()
const folder = mkdtempSync(join(tmpdir(), 'crewbook-bench-'))
const report = new Report(await measureUnit())
console.log(`F = ${report.unit.toFixed(0)} ms, on ${cpus().length} ${process.arch} cores`)
for (const name of values.shape as ShapeName[]) await measure(name, writeCampaign(folder, name), report)
rmSync(folder, { recursive: true })
console.log(report.table())
process.exit(report.missed > 0 ? 1 : 0)
