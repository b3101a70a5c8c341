import { setStyle } from '@shared/appearance/commands/appearance'
import type { Workbench } from '@shared/campaign/workbench'
import type { Cast } from './crews'

export function addStyles(bench: Workbench, { crews }: Cast): void {
  bench.run(setStyle, { crewId: crews.magpies, styleId: 'freakish' })
  bench.run(setStyle, { crewId: crews.frigate, styleId: 'professional' })
  bench.run(setStyle, { crewId: crews.engineering, styleId: 'tough' })
}
