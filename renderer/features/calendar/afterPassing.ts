import type { Router } from 'vue-router'
import type { Stop } from '@shared/time/passing'
import { useCampaign } from '@renderer/stores/campaign'
import { toast } from '@renderer/ui/toasts'

/** Says where time has got to, and leads to the upkeep that it waits for. */
export async function afterPassing(router: Router, stop: Stop | null): Promise<void> {
  const { state, words } = useCampaign()
  const { today, passing } = state.campaign
  const waiting = passing && `Close the month, and time goes on to ${words.date(passing.until)}.`
  toast(`It is ${words.date(today)}.${stop === 'upkeep' ? ` ${waiting}` : ''}`, { replaces: 'today' })
  if (stop === 'upkeep') await router.push('/upkeep')
}
