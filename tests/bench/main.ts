// npm run bench [-- --write DIR] [--shape typical|huge|deep]... [--only GROUP]... [--seed N]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { campaignText } from '@shared/formats/campaignText'
import announce from '../support/announce'
import { ROOT } from '../support/driver'
import type { App } from '../support/launch'
import { benchCampaign, SHAPES } from './campaigns'
import { passingTime } from './calendar'
import { edits, searches, upkeep } from './edits'
import { battle, encounter, odds } from './fights'
import { exporting, pdfs } from './files'
import { imports } from './imports'
import { fillSite, launch, startApp, timeImport } from './launches'
import { notes } from './notes'
import { players } from './players'
import { Report } from './report'
import type { Bench, ColdRows, Recorder, Rows } from './rows'
import { DRAWN, screens, views } from './screens'
import { serveSite } from './site'
import { RUNS, timeAction } from './stopwatch'
import { measureUnit } from './unit'
import { allText, folders } from './vault'

type ShapeName = keyof typeof SHAPES

const COLD_GROUPS: Record<string, ColdRows> = { launch, screens }
const GROUPS: Record<string, Rows> = {
  views,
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

const GROUP_NAMES = Object.keys({ ...COLD_GROUPS, ...GROUPS })

const { values } = parseArgs({
  options: {
    write: { type: 'string' },
    shape: { type: 'string', multiple: true, default: ['typical', 'huge'] },
    only: { type: 'string', multiple: true, default: GROUP_NAMES },
    seed: { type: 'string', default: '1' },
  },
})
const unknown = [
  ...values.shape.filter((name) => !(name in SHAPES)),
  ...values.only.filter((name) => !GROUP_NAMES.includes(name)),
]
if (unknown.length > 0) throw new Error(`There is no shape or group called ${unknown.join(', ')}.`)

function writeCampaign(folder: string, name: ShapeName) {
  const path = join(folder, `${name}.crewbook`)
  writeFileSync(path, campaignText(benchCampaign(SHAPES[name], Number(values.seed))))
  return path
}

async function startBench(app: App, shape: Bench['shape'], record: Recorder): Promise<Bench> {
  await app.start()
  const { page } = app
  await page.mouse.move(600, 20)
  await page.waitForTimeout(1500)
  return {
    shape,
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
}

const chosen = <Group>(groups: Record<string, Group>) =>
  Object.entries(groups).filter(([name]) => values.only.includes(name))

async function measure(name: ShapeName, path: string, report: Report) {
  const shape = SHAPES[name]
  const record = report.column(shape.name, name === 'typical' ? 0 : 1)
  function fail(group: string, error: unknown) {
    console.error(error)
    report.failed.push(`${shape.name}’s ${group}`)
  }
  const app = await startApp()
  const site = await serveSite(join(ROOT, 'out/renderer'), join(app.folder, 'site'), DRAWN.Overview)
  try {
    const samples = [await timeImport(app, path)]
    await app.quit()
    while (samples.length < 3) {
      const other = await startApp()
      samples.push(await timeImport(other, path).finally(() => other.dispose()))
    }
    record('Import the campaign', [4, 20], samples)
    if (chosen(COLD_GROUPS).length > 0) await fillSite(site, path)
    for (const [group, rows] of chosen(COLD_GROUPS))
      await rows({ site, record }).catch((error) => fail(group, error))

    let bench: Bench | undefined
    for (const [group, rows] of chosen(GROUPS)) {
      bench ??= await startBench(app, shape, record)
      await rows(bench).catch(async (error) => {
        fail(group, error)
        bench = undefined
        await app.kill()
      })
    }
    if (app.errors.length > 0) fail('console', app.errors.join('\n'))
  } finally {
    site.close()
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
const report = new Report()
report.noteUnit(await measureUnit())
for (const name of values.shape as ShapeName[]) {
  await measure(name, writeCampaign(folder, name), report)
  report.noteUnit(await measureUnit())
}
rmSync(folder, { recursive: true })
console.log(report.markdown())
process.exit(report.missed + report.failed.length > 0 ? 1 : 0)
