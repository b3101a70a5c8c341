import type { CrewCondition, TrackName } from '@shared/rules/condition'
import { numberText } from '@shared/text/format'
import { SCORE_LABELS } from '@shared/text/labels'
import { arithmeticText } from '@shared/text/terms'
import type { Words } from '@shared/text/words'
import type { Block, Track } from '../../sheet'
import { boxesFor } from '../boxes'

interface Threshold {
  /** In words, for a sheet without numbers. */
  when: string
  /** The most points left at which it holds. */
  at: (max: number) => number
  effect: string
}

export const TRACKS: TrackName[] = ['hp', 'fp', 'sp']

const under = (parts: number) => (max: number) => Math.ceil(max / parts) - 1
const times = (multiple: number) => (max: number) => multiple * max

export const THRESHOLDS: Record<TrackName, Threshold[]> = {
  hp: [
    { when: 'Under 1/2', at: under(2), effect: 'one scale down, Fright Check' },
    { when: 'Under 1/3', at: under(3), effect: 'rolls and Move halved, Fright Check or flee' },
    { when: '0', at: times(0), effect: 'HT each round or one collapses' },
    { when: '−1×', at: times(-1), effect: 'HT or dissolve' },
    { when: '−5×', at: times(-5), effect: 'dead' },
    { when: '−10×', at: times(-10), effect: 'destroyed' },
  ],
  fp: [{ when: '0', at: times(0), effect: 'no collective actions' }],
  sp: [
    { when: '1/2', at: (max) => Math.floor(max / 2), effect: 'self-control rolls against stress' },
    { when: '0', at: times(0), effect: 'the crew dissolves, and each member makes a Fright Check' },
  ],
}

export function crewTracks(condition: CrewCondition, words: Words): Block {
  const track = (name: TrackName): Track => {
    const { max, left } = condition[name]
    const marks = THRESHOLDS[name].map(({ at }) => at(max.value))
    return {
      label: SCORE_LABELS[name],
      value: `${numberText(left)} / ${numberText(max.value)}`,
      note: arithmeticText(max, words),
      boxes: boxesFor(max.value, left, marks),
      thresholds: THRESHOLDS[name].map(({ at, effect }) => ({
        at: `At ${numberText(at(max.value))}`,
        effect,
      })),
    }
  }
  return { kind: 'tracks', tracks: TRACKS.map(track) }
}
