<script setup lang="ts">
import { until } from '@vueuse/core'
import { computed, nextTick, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import type { Id } from '@shared/core/fields'
import { THREE_DICE } from '@shared/core/successRoll'
import type { SuccessRoll } from '@shared/core/successRollSchema'
import { hindranceText } from '@shared/crews/text/terms'
import { barToAiming } from '@shared/encounter/attacks/aim'
import { planAttack } from '@shared/encounter/attacks/plan'
import { offeredAttack } from '@shared/encounter/attacks/repeat'
import { type AttackInput, makeAttack } from '@shared/encounter/commands/attack'
import { allBut, leftOutOf } from '@shared/encounter/leftOut'
import { owesRolls } from '@shared/encounter/pendingRolls'
import type { Heads } from '@shared/crews/heads'
import { useNews } from '@renderer/features/journal/public/journalTail'
import { useCampaign } from '@renderer/stores/campaign'
import { useClose, useRecordOrClose } from '@renderer/ui/dialogClose'
import DiceEntry from '@renderer/ui/DiceEntry.vue'
import { reportError } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import CheckVerdict from '../CheckVerdict.vue'
import EventLog from '../EventLog.vue'
import { focusOwed } from '../focusOwed'
import OwedPrompt from '../OwedPrompt.vue'
import AttackChoices from './AttackChoices.vue'
import AttackOdds from './AttackOdds.vue'
import AttackSettings from './AttackSettings.vue'

const { offered, rollsNow } = defineProps<{
  offered: AttackInput
  /** The app rolls to hit unasked, if nothing stands in the way. */
  rollsNow?: boolean
}>()
const campaign = useCampaign()
const close = useClose()
const body = useTemplateRef<HTMLElement>('body')
const { news, clear, isLoaded } = useNews()

const input = shallowRef(offered)
const result = shallowRef<SuccessRoll | null>(null)
let leftOut: Heads[] = []

const crew = useRecordOrClose(() => campaign.state.crews.get(offered.crewId))
const plan = computed(() => crew.value && planAttack(campaign.state, crew.value, input.value))
const why = computed(
  () =>
    plan.value?.obstacles.map(hindranceText).join(' ') ||
    barToAiming(campaign.state, offered.crewId, input.value),
)
const title = computed(() => {
  const { memberId, crewId, personId, targetId } = input.value
  const { name } = campaign.words
  return `${name(memberId ?? crewId)}: attack${result.value ? ` on ${name(personId ?? targetId)}` : ''}`
})

const change = (fields: Partial<AttackInput>): void => void (input.value = { ...input.value, ...fields })

function pickAttacker(memberId: Id | undefined): void {
  const { targetId, personId } = input.value
  if (crew.value) input.value = { ...offeredAttack(campaign.state, crew.value, memberId), targetId, personId }
}

async function roll(dice: number[] | undefined, atOnce: boolean): Promise<void> {
  clear()
  leftOut =
    plan.value && input.value.taking ? leftOutOf({ ...plan.value, participants: plan.value.willing }) : []
  result.value = await campaign.dispatch(makeAttack, { ...input.value, dice, atOnce })
  await focusOwed(input.value.targetId)
}

async function setUp(): Promise<void> {
  // An attack singles out its attacker and its victim, and the next one is between the same two.
  const made = news.value.map(({ event }) => event).find((event) => event.kind === 'attackRolled')
  if (made) change({ memberId: made.memberId ?? undefined, personId: made.personId ?? undefined })
  change({ taking: allBut(plan.value?.condition.roster ?? [], leftOut) })
  result.value = null
  await nextTick()
  body.value?.querySelector<HTMLElement>('[autofocus]')?.focus()
}

// An attack that is undone has no result to show.
watch(news, (now, before) => now.length === 0 && before.length > 0 && result.value && setUp())

onMounted(async () => {
  if (!rollsNow || why.value) return
  await until(isLoaded).toBe(true)
  await roll(undefined, false).catch(reportError)
})
</script>

<template>
  <UiDialog v-if="plan" :title width="46rem">
    <div ref="body" class="stack">
      <template v-if="result">
        <CheckVerdict :check="result" />
        <EventLog v-if="news.length > 1" :lines="news.slice(1)" />
        <OwedPrompt :crew-id="input.targetId" />
      </template>
      <template v-else>
        <AttackChoices :plan :input @change="change" @attacker="pickAttacker" />
        <div class="card stack ready">
          <AttackOdds :plan :aim="input" />
          <DiceEntry
            :request="THREE_DICE"
            :roll
            :why
            all-label="Roll it all"
            all-tip="The app also rolls the dodge, damage and injury, splits a heavy hit evenly, and lets a routed crew flee."
            autofocus
          />
        </div>
        <p v-if="why" class="callout warn" role="status">{{ why }}</p>
        <AttackSettings :plan :setup="input" @change="change" />
      </template>
    </div>
    <template v-if="result" #actions>
      <UiButton
        class="push"
        :why="owesRolls(campaign.state, input.targetId) && 'Finish this attack first.'"
        @click="setUp"
        >Attack again</UiButton
      >
      <UiButton kind="primary" data-done @click="close()">Done</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.ready {
  background: var(--sunken);
}
</style>
