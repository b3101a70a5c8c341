import type { Person } from '@shared/crews/personSchema'
import { maxHpOf, moveOf, speedOf, willOf } from '@shared/crews/member'
import type { Column } from '@renderer/ui/column'

export const TYPED_SCORES = { st: 'ST', dx: 'DX', iq: 'IQ', ht: 'HT', lc: 'LC' } as const

/** Scores that follow from the others until they are typed in. */
export const FOLLOWING_SCORES = {
  will: { label: 'Will', from: 'IQ', of: willOf },
  hp: { label: 'HP', from: 'ST', of: maxHpOf },
  speed: { label: 'Speed', from: '(DX + HT) ÷ 4', of: speedOf },
  move: { label: 'Move', from: 'Speed, rounded down,', of: moveOf },
} satisfies Record<string, { label: string; from: string; of: (person: Person) => number }>

const figure = (key: string, label: string, width: number = 3.7): Column => ({
  key,
  label,
  width,
  numeric: true,
})

export const ROSTER_COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { ...figure('count', 'Count', 4.8), tip: 'How many identical people this row stands for' },
  ...(['st', 'dx', 'iq', 'ht'] as const).map((key) => figure(key, TYPED_SCORES[key])),
  ...Object.entries(FOLLOWING_SCORES).map(([key, { label, from }]) => ({
    ...figure(key, label, key === 'speed' ? 4.4 : 3.9),
    tip: `${from} unless typed in`,
  })),
  { ...figure('lc', 'LC', 3), tip: 'License class, from 0 to 4. Lower is more respectable.' },
  { key: 'state', label: 'State', width: 9.6 },
  { key: 'actions', label: 'Actions', width: 5.5, hideLabel: true },
]
