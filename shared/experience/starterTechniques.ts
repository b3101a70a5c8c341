import type { Technique } from './schema'

export type TechniqueFields = Omit<Technique, 'id'>

export const STARTER_TECHNIQUES: readonly TechniqueFields[] = [
  {
    name: 'Eyes on Me',
    xpCost: 10,
    fpCost: 0,
    text: 'When nerves fray, everyone looks to the steadiest of them.',
    effect: { kind: 'highestWill' },
  },
  {
    name: 'Dread Entrance',
    xpCost: 12,
    fpCost: 1,
    text: 'Lights out, masks on, and not a word spoken.',
    effect: { kind: 'openingFright' },
  },
  {
    name: 'Heave on Three',
    xpCost: 4,
    fpCost: 1,
    text: 'One count, one breath, one shove.',
    effect: { kind: 'bonus', roll: 'st', value: 4 },
  },
  {
    name: 'Mask Drill',
    xpCost: 5,
    fpCost: 0,
    text: 'Each seals their own mask, then checks a neighbor’s.',
    effect: { kind: 'bonus', roll: 'ht', value: 1 },
  },
  {
    name: 'Scatter and Close',
    xpCost: 8,
    fpCost: 1,
    text: 'The line opens where the blow falls, and shuts behind it.',
    effect: { kind: 'bonus', roll: 'dodge', value: 2 },
  },
  {
    name: 'Hammer and Anvil',
    xpCost: 8,
    fpCost: 2,
    text: 'Half of the crew pins the foe for the other half.',
    effect: { kind: 'bonus', roll: 'damage', value: 1 },
  },
]
