import type { Router } from 'vue-router'
import { registry } from '@shared/campaign/registry'
import { decisionsOf } from '@shared/time/due'
import type { Stop } from '@shared/time/passing'
import { useCampaign } from '@renderer/stores/campaign'
import { toast } from '@renderer/ui/toasts'

/** Says where time has got to, and leads to the upkeep or the decision that it waits for. */
export async function afterPassing(router: Router, stop: Stop | null): Promise<void> {
  const { state, words } = useCampaign()
  const { today, passing } = state.campaign
  const [decision] = decisionsOf(registry, state)
  const waitsFor =
    stop === 'upkeep' && passing
      ? { text: `Close the month, and time goes on to ${words.date(passing.until)}.`, address: '/upkeep' }
      : decision
  toast(`It is ${words.date(today)}. ${waitsFor?.text ?? ''}`.trim(), { replaces: 'today' })
  if (waitsFor) await router.push(waitsFor.address)
}
