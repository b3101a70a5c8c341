import { onMounted, type Ref, shallowRef } from 'vue'

/** A frame and a bit, in which a screen's first read from storage arrives and is drawn too. */
const SETTLE_MS = 30

/** Turns true once the component is on screen. Work that nobody is waiting to see can wait for it. */
export function useIsOnScreen(): Readonly<Ref<boolean>> {
  const isOnScreen = shallowRef(false)
  onMounted(() => requestAnimationFrame(() => setTimeout(() => (isOnScreen.value = true), SETTLE_MS)))
  return isOnScreen
}
