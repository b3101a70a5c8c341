import type { State } from '@shared/campaign/state'
import { type Fate, playTrial, standingOf, type Trial } from '@shared/opposition/odds/trials'

const REPORT_EVERY_MS = 150

export const JOBS = {
  /** Plays the fights of as many of these seeds, in order, as fit in a moment. */
  play(arena: State, seeds: readonly number[]): Trial[] {
    const until = performance.now() + REPORT_EVERY_MS
    const trials: Trial[] = []
    for (const seed of seeds) {
      trials.push(playTrial(arena, seed))
      if (performance.now() >= until) break
    }
    return trials
  },
  standing: (arena: State): Fate[] => standingOf(arena).fates,
}
