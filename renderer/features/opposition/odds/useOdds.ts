import { onUnmounted, type ShallowRef, shallowRef } from 'vue'
import type { State } from '@shared/campaign/state'
import { messageOf } from '@shared/core/refusal'
import type { Estimate } from '@shared/opposition/odds/estimate'
import { FIGHTS } from '@shared/opposition/odds/kinds'
import { jobsOf } from '@renderer/workers'
import type { JOBS } from './jobs'

/** The estimate sharpens as fights are played, until all are or the component goes. */
export function useOdds(arena: State): {
  estimate: ShallowRef<Estimate | undefined>
  error: ShallowRef<string>
} {
  const [estimate, error] = [shallowRef<Estimate>(), shallowRef('')]
  const worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' })
  const jobs = jobsOf<typeof JOBS>(worker)

  async function play(): Promise<void> {
    while (estimate.value?.fights !== FIGHTS) estimate.value = await jobs.playMore(arena)
  }
  play()
    .catch((reason: unknown) => (error.value = messageOf(reason)))
    .finally(() => worker.terminate())
  onUnmounted(() => worker.terminate())
  return { estimate, error }
}
