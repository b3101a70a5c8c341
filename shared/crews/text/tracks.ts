import type { CrewCondition, TrackName } from '../condition'
import { hpThresholds, sharedHitThreshold, stressThreshold } from '../thresholds'
import { numberText } from '../../core/text/format'
import { SCORE_LABELS } from './labels'
import { arithmeticText } from './terms'
import type { Words } from '../../campaign/words'
import type { Track } from '../../core/text/sheet'
import { boxesFor } from '../../core/text/boxes'

interface Threshold {
  /** In words, for a sheet without numbers. */
  when: string
  at: number
  effect: string
}

export const TRACKS: TrackName[] = ['hp', 'fp', 'sp']
export const SHARED_HIT = 'falls on members instead'

export function thresholdsOf(name: TrackName, max: number): Threshold[] {
  const hp = hpThresholds(max)
  return {
    hp: [
      { when: 'Under 1/2', at: hp.half, effect: 'one scale down, Fright Check' },
      { when: 'Under 1/3', at: hp.third, effect: 'rolls and Move halved, Fright Check or flee' },
      { when: 'At 0', at: hp.zero, effect: 'HT each round or one collapses' },
      { when: 'At −1 × HP', at: hp.dissolving, effect: 'HT or dissolve' },
      { when: 'At −5 × HP', at: hp.death, effect: 'dead' },
      { when: 'At −10 × HP', at: hp.destruction, effect: 'destroyed' },
    ],
    fp: [{ when: 'At 0', at: 0, effect: 'no collective actions' }],
    sp: [
      { when: 'At 1/2', at: stressThreshold(max), effect: 'self-control rolls against stress' },
      { when: 'At 0', at: 0, effect: 'the crew dissolves, and each member makes a Fright Check' },
    ],
  }[name]
}

export function crewTracks(condition: CrewCondition, words: Words): Track[] {
  const track = (name: TrackName): Track => {
    const { max, left } = condition[name]
    const thresholds = max.value > 0 ? thresholdsOf(name, max.value) : []
    const sharedHit = { at: `A hit of ${numberText(sharedHitThreshold(max.value))}+`, effect: SHARED_HIT }
    return {
      label: SCORE_LABELS[name],
      value: `${numberText(left)} / ${numberText(max.value)}`,
      left,
      max: max.value,
      note: arithmeticText(max, words),
      ...boxesFor(
        max.value,
        left,
        thresholds.map(({ at }) => at),
      ),
      thresholds: [
        ...thresholds.map(({ at, effect }) => ({ at: `At ${numberText(at)}`, effect })),
        ...(name === 'hp' && max.value > 0 ? [sharedHit] : []),
      ],
    }
  }
  return TRACKS.map(track)
}
