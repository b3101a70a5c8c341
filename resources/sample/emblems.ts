import type { Workbench } from '@shared/campaign/workbench'
import { type EmblemChoice, setEmblem } from '@shared/pictures/commands/emblems'

/** By name. The others keep their defaults. */
const CHOSEN: Record<string, EmblemChoice> = {
  'The Magpies': { color: 'teal', emblem: 'bird' },
  'Resolute’s Company': { color: 'blue', emblem: 'shield' },
  'Engine Room': { color: 'orange', emblem: 'bolt' },
  'Dock Nine Mob': { color: 'red', emblem: 'flame' },
  'Dockers’ Mutual': { color: 'brown', emblem: 'anchor' },
  'Drift Customs Service': { color: 'slate', emblem: 'key' },
  'House Castellane': { color: 'violet', emblem: 'crown' },
  'Kepler Institute': { color: 'green', emblem: 'atom' },
  'Orrery Combine': { color: 'indigo', emblem: 'orbit' },
  'The Lantern Synod': { color: 'gold', emblem: 'sun' },
  'The Velvet Knives': { color: 'pink', emblem: 'sword' },
  'The Hollow Choir': { color: 'red', emblem: 'skull' },
  'Carrion Kite': { color: 'red', emblem: 'feather' },
  'Tin Promise': { color: 'teal', emblem: 'anchor' },
  Resolute: { color: 'blue', emblem: 'rocket' },
}

export function addEmblems(bench: Workbench): void {
  for (const collection of ['crews', 'factions', 'ships'] as const)
    for (const { id, name } of [...bench.whole[collection].values()])
      if (CHOSEN[name]) bench.run(setEmblem, { collection, id, ...CHOSEN[name] })
}
