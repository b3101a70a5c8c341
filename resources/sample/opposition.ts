import type { Workbench } from '@shared/campaign/workbench'
import { prepareEncounter } from '@shared/opposition/commands/prepared'
import type { Cast } from './crews'

export function addOpposition(bench: Workbench, { crews }: Cast): void {
  bench.run(prepareEncounter, {
    name: 'Trouble at the fuel depot',
    notes: 'The thugs block the ramp while the guards look the other way, until someone draws a gun.',
    crews: [{ crewId: crews.magpies, side: 'friendly' }],
    squads: [
      { templateId: 'thugs', heads: 6, quality: 'regular', side: 'hostile' },
      { templateId: 'guards', heads: 4, quality: 'green', side: 'hostile' },
    ],
  })
}
