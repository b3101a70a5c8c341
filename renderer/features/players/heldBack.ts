import { defineStore } from 'pinia'
import { onScopeDispose, type Ref, shallowRef, watch } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useIsOnScreen } from '@renderer/ui/firstFrame'
import { reportError } from '@renderer/ui/toasts'
import { followCampaign, type Follower, type TellerJobs } from './public/followCampaign'
import type { Held, Typed } from './teller'

type Answer = Ref<Held | null>

/** The answer rests on every name in the campaign, so one worker finds it for all the texts on the screen. */
const useQuestions = defineStore('heldBack', () => {
  const campaign = useCampaign()
  const questions = new Map<Answer, Typed>()
  let follower: Follower | undefined

  async function answerAll(jobs: TellerJobs): Promise<void> {
    const answers = [...questions.keys()]
    const held = await jobs.heldBack([...questions.values()])
    answers.forEach((answer, at) => (answer.value = held[at] ?? null))
  }

  function stop(): void {
    follower?.stop()
    follower = undefined
  }
  watch(() => campaign.header?.id, stop, { flush: 'sync' })

  function ask(answer: Answer, typed: Typed): void {
    questions.set(answer, typed)
    if (follower) follower.refresh()
    else if (campaign.header)
      follower = followCampaign('names', answerAll, (error) => (stop(), reportError(error)))
  }

  return { ask, forget: (answer: Answer) => questions.delete(answer) }
})

/** Why a text is held back from the players, or null. It follows a change by a moment. */
export function useHeldBack(typed: () => Typed): Readonly<Answer> {
  const { ask, forget } = useQuestions()
  const answer: Answer = shallowRef(null)
  const isOnScreen = useIsOnScreen()
  watch([typed, isOnScreen], ([now]) => isOnScreen.value && ask(answer, now))
  onScopeDispose(() => forget(answer))
  return answer
}
