import { type ShallowRef, shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'

/** The text of a screen's search field, which an address can fill with `?find=words`. */
export function useFoundText(): ShallowRef<string> {
  const route = useRoute()
  const query = shallowRef('')
  watch(
    () => route.query,
    ({ find }) => typeof find === 'string' && (query.value = find),
    { immediate: true },
  )
  return query
}
