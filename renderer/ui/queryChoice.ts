import { computed, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'

/** One of a few choices, the first by default, kept in the address so that a link can lead to it. */
export function useQueryChoice<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): WritableComputedRef<Choice> {
  const route = useRoute()
  const router = useRouter()
  return computed({
    get: () => choices.find((choice) => choice === route.query[name]) ?? (choices[0] as Choice),
    set: (choice) => void router.replace({ query: { [name]: choice } }),
  })
}
