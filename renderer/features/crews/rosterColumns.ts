import { useMediaQuery } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import type { Person } from '@shared/crews/personSchema'
import { maxHpOf, moveOf, speedOf, willOf } from '@shared/crews/member'
import { integer, optionalDecimal, optionalInteger } from '@renderer/stores/codecs'
import type { Codec } from '@renderer/ui/codec'
import type { Column } from '@renderer/ui/column'

export type MemberScore = 'st' | 'dx' | 'iq' | 'ht' | 'will' | 'hp' | 'speed' | 'move' | 'lc' | 'dr' | 'left'

interface About extends Pick<Column, 'label' | 'width' | 'tip'> {
  /** What it is while the field is empty. A score without one must be typed. */
  usual?: (person: Person) => number
}

export const MEMBER_SCORES: Record<MemberScore, About> = {
  st: { label: 'ST' },
  dx: { label: 'DX' },
  iq: { label: 'IQ' },
  ht: { label: 'HT' },
  will: { label: 'Will', tip: 'IQ unless typed in', usual: willOf },
  hp: { label: 'HP', tip: 'ST unless typed in', usual: maxHpOf },
  speed: { label: 'Speed', width: 4.2, tip: '(DX + HT) ÷ 4 unless typed in', usual: speedOf },
  move: { label: 'Move', width: 3.8, tip: 'Speed, rounded down, unless typed in', usual: moveOf },
  lc: { label: 'LC', width: 2.8, tip: 'License class, from 0 to 4. Lower is more respectable.' },
  dr: { label: 'DR', tip: 'Damage resistance: what their armor takes off a hit' },
  left: { label: 'HP left', width: 4.4, tip: 'Of their own HP', usual: maxHpOf },
}

export const codecOf = (score: MemberScore): Codec<number | null> =>
  score === 'speed'
    ? optionalDecimal
    : MEMBER_SCORES[score].usual
      ? optionalInteger
      : (integer as Codec<number | null>)

export const ROSTER_COLUMNS: Column[] = [
  { key: 'name', label: 'Name', least: 9 },
  {
    key: 'count',
    label: 'Count',
    width: 4.4,
    numeric: true,
    tip: 'How many identical people this row stands for',
  },
  ...Object.entries(MEMBER_SCORES).map(([key, { label, width = 3.1, tip }]) => ({
    key,
    label,
    width,
    tip,
    numeric: true,
  })),
  { key: 'state', label: 'State', width: 9.4 },
  { key: 'actions', label: 'Actions', width: 5.3, hideLabel: true },
]

/** A narrow window leaves the last scores to the member's details, so that the state and the buttons always fit. */
export function useRosterColumns(): ComputedRef<Column[]> {
  const narrow = useMediaQuery('(width < 1240px)')
  return computed(() =>
    ROSTER_COLUMNS.filter(({ key }) => !narrow.value || !['speed', 'move', 'lc', 'dr'].includes(key)),
  )
}
