// npm run soak [-- --kills N --seed N]
import { parseArgs } from 'node:util'
import { runTool } from '../../electron/launcher/project.js'
import announce from '../support/announce'
import { soak, type Tally } from './kills'

const LANES = 2

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
})
const [kills, seed] = [Number(values.kills), Number(values.seed)]
if (!(Number.isInteger(kills) && kills > 0 && Number.isInteger(seed) && seed >= 0)) {
  console.error('--kills takes a whole number from 1, and --seed one from 0.')
  process.exit(2)
}
const seconds = (since: number) => `${Math.round((performance.now() - since) / 1000)} s`

announce()
console.log(`Killing the app ${kills} times, from seed ${seed}…`)
const began = performance.now()
const tally: Tally = {}
const lanes = await Promise.all(
  Array.from({ length: LANES }, (_, lane) => soak(Math.floor((kills + lane) / LANES), seed + lane, tally)),
)
const rows = Object.entries(tally).map(([kind, { before, unseen, after }]) => [
  kind,
  { 'killed before it was stored': before, 'stored, not yet shown': unseen, 'shown as saved': after },
])
console.table(Object.fromEntries(rows))
console.log(
  `${kills} kills in ${seconds(began)}: nothing shown as saved was lost, and no month was half closed.`,
)
console.log(`All ${lanes.reduce((sum, lane) => sum + lane.backups, 0)} backups opened.`)
console.log(
  'The campaign came back equal with the IndexedDB folder deleted, and with it overwritten by garbage.',
)

process.env.CREWBOOK_SOAK = 'full'
runTool('vitest/vitest.mjs', 'run', '--reporter=verbose', '--testTimeout=1800000', 'tests/unit/soak')
process.exit(0)
