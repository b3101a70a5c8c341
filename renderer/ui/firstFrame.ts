import { onMounted, type Ref, shallowRef } from 'vue'

/** A frame and a bit, in which a screen's first read from storage arrives and is drawn too. */
const SETTLE_MS = 30

/** For work that nobody is waiting to see. */
export function onceDrawn(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work, SETTLE_MS))
}

/** Turns true once the component is on screen. */
export function useIsOnScreen(): Readonly<Ref<boolean>> {
  const isOnScreen = shallowRef(false)
  onMounted(() => onceDrawn(() => (isOnScreen.value = true)))
  return isOnScreen
}
