import { type Component, defineAsyncComponent } from 'vue'
import { afterFrame } from '@renderer/ui/firstFrame'

type Panels = typeof import('./desk/panels')

/** What is in `desk/` has a small file of its own, which launch asks for once its first frame is drawn. */
const late = (name: keyof Panels): Component =>
  defineAsyncComponent(async () => {
    await new Promise<void>(afterFrame)
    return (await import('./desk/panels'))[name]
  })

export const JobsInHand = late('JobsInHand')
export const NearClocks = late('NearClocks')
export const ComingUp = late('ComingUp')
export const LastRecap = late('LastRecap')
export const NextPrep = late('NextPrep')
export const FirstSteps = late('FirstSteps')
export const NeedsYou = late('NeedsYou')
export const LatestEntries = late('LatestEntries')
