import { onScopeDispose, type Ref, shallowRef } from 'vue'
import { patched } from '@shared/players/patch'
import { reportError } from '@renderer/ui/toasts'
import type { Extent } from '../source'
import type { Telling } from '../teller'
import { followCampaign, type Follower, type TellerJobs } from './followCampaign'

/** What the players are told, kept current. Null until it is first listed. `askMore` runs after each listing. */
export function useTold(
  extent: Extent = 'whole',
  askMore?: (jobs: TellerJobs) => Promise<void>,
): { told: Readonly<Ref<Telling | null>>; isCurrent: Follower['isCurrent'] } {
  const told = shallowRef<Telling | null>(null)
  async function ask(jobs: TellerJobs): Promise<void> {
    const [patch] = await Promise.all([jobs.telling(), askMore?.(jobs)])
    if (patch) told.value = patched(told.value, JSON.parse(patch))
  }
  const { isCurrent, stop } = followCampaign(extent, ask, reportError)
  onScopeDispose(stop)
  return { told, isCurrent }
}
