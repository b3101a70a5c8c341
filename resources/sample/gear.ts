import type { Workbench } from '@shared/campaign/workbench'
import { addGear } from '@shared/gear/commands/gear'
import { grantLicense } from '@shared/gear/commands/licenses'
import { armGear } from './arms'
import type { Cast } from './crews'
import type { Factions } from './factions'

export function addLicensesAndGear(bench: Workbench, { crews, people }: Cast, factions: Factions): void {
  const yearly = { issuerId: factions.customs, termMonths: 12, payerId: crews.magpies }
  const salvage = { name: 'Salvage master’s ticket', holderId: people.ines, lc: 2, feeCents: 24_000 }
  const pilot = {
    name: 'Tug pilot’s certificate',
    holderId: people.suyin,
    lc: 3,
    feeCents: 6000,
    dueMonth: 5,
  }
  for (const license of [salvage, pilot]) bench.run(grantLicense, { ...yearly, ...license })
  bench.run(grantLicense, {
    name: 'Gunnery warrant',
    holderId: people.firstOfficer,
    lc: 1,
    issuerId: factions.customs,
  })

  const gear: [crewId: string, name: string, lc: number, quantity: number][] = [
    [crews.magpies, 'Plasma cutter', 2, 2],
    [crews.magpies, 'Stun pistol', 3, 4],
    [crews.magpies, 'Vacuum suit', 4, 6],
    [crews.magpies, 'Breaching charge', 1, 3],
    [crews.frigate, 'Blaster rifle', 1, 20],
    [crews.frigate, 'Boarding armor', 2, 20],
    [crews.engineering, 'Hull welder', 3, 8],
    [crews.mob, 'Cargo hook', 4, 30],
  ]
  for (const [crewId, name, lc, quantity] of gear) bench.run(addGear, { crewId, name, lc, quantity })
  armGear(bench)
}
