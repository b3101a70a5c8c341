import type { State } from '@shared/campaign/state'
import { type Estimate, estimateOf } from '@shared/opposition/odds/estimate'
import { FIGHTS } from '@shared/opposition/odds/kinds'
import { playTrial, standingOf, type Trial } from '@shared/opposition/odds/trials'

const REPORT_EVERY_MS = 150
const trials: Trial[] = []

/** One worker serves one fight. */
export const JOBS = {
  /** Plays for a moment, and gives the estimate from every fight so far. */
  playMore(arena: State): Estimate {
    const until = performance.now() + REPORT_EVERY_MS
    do trials.push(playTrial(arena, trials.length))
    while (trials.length < FIGHTS && performance.now() < until)
    return estimateOf(standingOf(arena).fates, trials)
  },
}
