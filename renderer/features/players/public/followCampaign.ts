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
  /** Runs `ask` again. */
  refresh(): void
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
  let isBusy = true

  // Nothing is awaited before the worker has its jobs, so it lists a change while this window draws it.
  async function run(): Promise<void> {
    isBusy = true
    while (isDue) {
      isDue = false
      await Promise.all([jobs.apply(changes.splice(0)), ask(jobs)])
    }
    isBusy = false
    isCurrent.value = true
  }

  function refresh(): void {
    isCurrent.value = false
    isDue = true
    if (!isBusy) run().catch(fail)
  }

  const stopListening = campaign.onChanges((made) => {
    for (const change of made) changes.push({ ...change, before: null })
    refresh()
  })

  function stop(): void {
    stopListening()
    end()
  }

  function fail(error: unknown): void {
    stop()
    onError(error)
  }

  refresh()
  jobs.load(campaign.state.campaign.id, extent).then(run).catch(fail)
  return { isCurrent, refresh, stop }
}
