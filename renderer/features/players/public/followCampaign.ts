import { type Ref, shallowRef } from 'vue'
import type { Change } from '@shared/campaign/state'
import { useCampaign } from '@renderer/stores/campaign'
import type { Remote } from '@renderer/workers'
import type { Extent } from '../source'
import { startTeller } from '../startTeller'
import type { Teller } from '../teller'

export type TellerJobs = Remote<Teller>

export interface Follower {
  /** False from a change until `ask` has dealt with it. */
  isCurrent: Readonly<Ref<boolean>>
  /** Runs `ask` again, and resolves once it has. */
  refresh(): Promise<void>
  stop(): void
}

/** Has a worker follow the open campaign, and runs `ask` after each change. Changes that come meanwhile count as one. */
export function followCampaign(
  extent: Extent,
  ask: (jobs: TellerJobs) => Promise<void>,
  onError: (error: unknown) => void,
): Follower {
  const campaign = useCampaign()
  const { jobs, end } = startTeller()
  const isCurrent = shallowRef(false)
  const changes: Change[] = []
  let isDue = false
  let queue = jobs.load(campaign.state.campaign.id, extent)

  async function run(): Promise<void> {
    isDue = false
    await jobs.apply(changes.splice(0))
    await ask(jobs)
    isCurrent.value = !isDue
  }

  function refresh(): Promise<void> {
    isCurrent.value = false
    if (!isDue) (queue = queue.then(run)).catch(fail)
    isDue = true
    return queue.catch(() => {})
  }

  const stopListening = campaign.onChanges((made) => {
    for (const change of made) changes.push({ ...change, before: null })
    void refresh()
  })

  function stop(): void {
    stopListening()
    end()
  }

  function fail(error: unknown): void {
    stop()
    onError(error)
  }

  void refresh()
  return { isCurrent, refresh, stop }
}
