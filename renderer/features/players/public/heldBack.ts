import { defineStore } from 'pinia'
import { onScopeDispose, type Ref, shallowRef, watch } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { afterFrame } from '@renderer/ui/firstFrame'
import { reportError } from '@renderer/ui/toasts'
import type { Held, Typed } from '../teller'
import type { Follower, TellerJobs } from './followCampaign'

type Answer = Ref<Held | null>

/** The answer rests on every name in the campaign, so one worker finds it for all the texts on the screen. */
const useQuestions = defineStore('heldBack', () => {
  const campaign = useCampaign()
  const questions = new Map<Answer, Typed>()
  let follower: Follower | undefined
  let isDue = false

  async function answerAll(jobs: TellerJobs): Promise<void> {
    // The change itself is drawn first.
    await new Promise<void>(afterFrame)
    const answers = [...questions.keys()]
    const held = await jobs.heldBack([...questions.values()])
    answers.forEach((answer, at) => questions.has(answer) && (answer.value = held[at] ?? null))
  }

  function stop(): void {
    follower?.stop()
    follower = undefined
  }
  watch(() => campaign.header?.id, stop, { flush: 'sync' })

  async function follow(): Promise<void> {
    isDue = false
    const { followCampaign } = await import('./followCampaign')
    if (follower) follower.refresh()
    else if (campaign.header)
      follower = followCampaign('names', answerAll, (error) => (stop(), reportError(error)))
  }

  function ask(answer: Answer, typed: Typed): void {
    questions.set(answer, typed)
    // The screen is drawn first, and all of its texts then go together.
    if (!isDue) afterFrame(() => void follow().catch(reportError))
    isDue = true
  }

  function forget(answer: Answer): void {
    questions.delete(answer)
    answer.value = null
  }

  return { ask, forget }
})

/** Why a text is held back from the players, or null. It follows a change by a moment. */
export function useHeldBack(typed: () => Typed): Readonly<Answer> {
  const { ask, forget } = useQuestions()
  const answer: Answer = shallowRef(null)
  watch(typed, (now) => (now.text ? ask(answer, now) : forget(answer)), { immediate: true })
  onScopeDispose(() => forget(answer))
  return answer
}
