import { computed, type ComputedRef } from 'vue'
import { useRouter } from 'vue-router'
import { registry } from '@shared/campaign/registry'
import { firstDayOf, lastDayOf } from '@shared/time/dates'
import { type Due, dueBetween, inOrder } from '@shared/time/due'
import { useCampaign } from '@renderer/stores/campaign'
import { eventDialog } from './dialogs'

/** What falls due from a first month to a last, and the way to each. */
export function useDue(
  first: () => number,
  last: () => number,
): { due: ComputedRef<Due[]>; open: (due: Due) => unknown } {
  const campaign = useCampaign()
  const router = useRouter()
  const [from, to] = [computed(first), computed(last)]
  return {
    due: computed(() => {
      const { state } = campaign
      return inOrder(
        dueBetween(registry, state, firstDayOf(from.value), lastDayOf(state.campaign.calendar, to.value)),
      )
    }),
    open: ({ kind, subjectId, address }) =>
      kind === 'event' && subjectId ? eventDialog(subjectId) : router.push(address),
  }
}
