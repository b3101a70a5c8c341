import { onMounted, type Ref, shallowRef } from 'vue'

/** An animation frame runs just before the paint, so a task that it queues runs just after. */
export function afterFrame(run: () => void): void {
  requestAnimationFrame(() => setTimeout(run))
}

/** Turns true once the component's first frame is painted. For work that nobody is waiting to see. */
export function useIsOnScreen(): Readonly<Ref<boolean>> {
  const isOnScreen = shallowRef(false)
  onMounted(() => afterFrame(() => (isOnScreen.value = true)))
  return isOnScreen
}
