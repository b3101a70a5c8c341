import { computed, shallowRef, type WritableComputedRef } from 'vue'
import { useCampaign } from './campaign'

/** Holds what the step that was just saved gave, such as a roll. It is empty while that step is undone. */
export function useStepResult<Result>(): WritableComputedRef<Result | undefined> {
  const campaign = useCampaign()
  const stepsDone = (): number => campaign.header?.history.done ?? 0
  const kept = shallowRef<{ result: Result | undefined; step: number }>()
  return computed({
    get: () => (kept.value && kept.value.step <= stepsDone() ? kept.value.result : undefined),
    set: (result) => (kept.value = { result, step: stepsDone() }),
  })
}
