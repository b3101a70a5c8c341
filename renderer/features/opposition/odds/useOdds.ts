import { onUnmounted, type ShallowRef, shallowRef } from 'vue'
import type { State } from '@shared/campaign/state'
import { messageOf } from '@shared/core/refusal'
import { type Estimate, estimateOf } from '@shared/opposition/odds/estimate'
import { FIGHTS } from '@shared/opposition/odds/kinds'
import type { Trial } from '@shared/opposition/odds/trials'
import { jobsOf } from '@renderer/workers'
import type { JOBS } from './jobs'

const MOST_WORKERS = 4

/** The estimate sharpens as fights are played, until all are or the component goes. */
export function useOdds(arena: State): {
  estimate: ShallowRef<Estimate | undefined>
  error: ShallowRef<string>
} {
  const [estimate, error] = [shallowRef<Estimate>(), shallowRef('')]
  const workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS) },
    () => new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }),
  )
  const trials: Trial[] = []
  const stop = (): void => workers.forEach((worker) => worker.terminate())

  // Every seed is played once, so the final estimate is the same with any number of workers.
  async function play(worker: Worker, place: number): Promise<void> {
    const jobs = jobsOf<typeof JOBS>(worker)
    const start = await jobs.standing(arena)
    const seeds = [...Array(FIGHTS).keys()].filter((seed) => seed % workers.length === place)
    while (seeds.length > 0) {
      const played = await jobs.play(arena, seeds)
      seeds.splice(0, played.length)
      trials.push(...played)
      estimate.value = estimateOf(start, trials)
    }
  }
  Promise.all(workers.map(play))
    .catch((reason: unknown) => (error.value = messageOf(reason)))
    .finally(stop)
  onUnmounted(stop)
  return { estimate, error }
}
