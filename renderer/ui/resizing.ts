import { type Ref, watch } from 'vue'

/** Launch needs no more of VueUse than this, and would load all that the other screens use of it. */
export function onResize(element: Readonly<Ref<HTMLElement | null>>, run: () => void): void {
  watch(
    element,
    (now, _, onCleanup) => {
      const observer = new ResizeObserver(run)
      if (now) observer.observe(now)
      onCleanup(() => observer.disconnect())
    },
    { flush: 'post' },
  )
}
