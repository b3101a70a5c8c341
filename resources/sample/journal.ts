import { startSession, writeNote } from '@shared/campaign/commands/campaign'
import type { Workbench } from '@shared/campaign/workbench'
import { shareRecap } from '@shared/recap/commands/recaps'
import { recapText } from '@shared/recap/recap'
import { toldForRecap } from '@shared/recap/source'

/** The months in which a new game session starts. */
const SESSIONS = [1, 3, 6, 8, 10, 12]

const NOTES: [month: number, shared: boolean, note: string][] = [
  [0, true, 'Six strangers signed for one tug, and for the mortgage that came with it.'],
  [1, true, 'The Sable Wren was empty, with the table still laid for dinner.'],
  [3, true, 'They argued all night over the sealed pod, and sold it four votes to two.'],
  [3, false, 'The buyer of the pod was a front for the Hollow Choir. Let them find out late.'],
  [6, true, 'Fire in the hold. Nobody was lost, and nobody has said who left the torch lit.'],
  [8, true, 'The Ashgrove paid better than the rest of the year, and everyone took a share.'],
  [8, false, 'Customs has the serial numbers of that shielding.'],
  [10, true, 'The strike fund ran dry, and the soup kitchen asked for help.'],
  [10, true, 'They took the night shift’s side, and ran soup past the picket in a coolant tank.'],
  [11, true, 'The collector came aboard, admired the tug, and measured the captain’s chair.'],
  [12, true, 'A clerk let slip where the Perihelion was last seen.'],
  [12, false, 'Next time: the clerk sold the same position to the Velvet Knives.'],
]

/** Starts the month's game session, if it has one, and writes the GM's notes. */
export function keepJournal(bench: Workbench, month: number): void {
  if (SESSIONS.includes(month)) bench.run(startSession, null)
  for (const [when, shared, note] of NOTES) if (when === month) bench.run(writeNote, { note, shared })
}

/** Shares the recap of the session before this one. */
export function addRecap(bench: Workbench): void {
  const session = bench.whole.campaign.session - 1
  bench.run(shareRecap, { session, text: recapText(toldForRecap(bench.whole, session), session) })
}
