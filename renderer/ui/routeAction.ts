import { nextTick, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'

/** Runs when the address asks for it with `?do=name`, which lets a link start something on another screen. */
export function onRouteAction(name: string, run: () => unknown): void {
  const route = useRoute()
  const router = useRouter()
  watch(
    () => route.query.do,
    async (asked) => {
      if (asked !== name) return
      // Taken off the address, so that going back does not run it again.
      await router.replace({ query: { ...route.query, do: undefined } })
      await nextTick(run)
    },
    { immediate: true },
  )
}
