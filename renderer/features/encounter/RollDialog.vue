<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { rollForCrew, type RollResult } from '@shared/encounter/commands/rolls'
import type { Id } from '@shared/core/fields'
import type { RollKind } from '@shared/encounter/kinds'
import { conditionOf } from '@shared/crews/condition'
import { hindrances } from '@shared/crews/quorum'
import type { Heads } from '@shared/crews/heads'
import { allBut, leftOutOf } from '@shared/encounter/leftOut'
import { planRoll } from '@shared/encounter/rollPlan'
import { type RollSetup, usualMode } from '@shared/encounter/rollSetup'
import { ROLL_LABELS } from '@shared/encounter/text/rolls'
import { hindranceText } from '@shared/crews/text/terms'
import { useCampaign } from '@renderer/stores/campaign'
import { useClose, useRecordOrClose } from '@renderer/ui/dialogClose'
import DiceEntry from '@renderer/ui/DiceEntry.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import { useNews } from '@renderer/features/journal/public/journalTail'
import RollOutcome from './RollOutcome.vue'
import RollSettings from './RollSettings.vue'
import TrialPreview from './TrialPreview.vue'

const { crewId, kind, memberId } = defineProps<{
  crewId: Id
  kind: RollKind
  /** One head of this row rolls alone, with an action of their own. */
  memberId?: Id
}>()
const campaign = useCampaign()
const close = useClose()
const body = useTemplateRef<HTMLElement>('body')
const { news, clear } = useNews()

const chosen = shallowRef<RollSetup>({ kind })
const note = shallowRef('')
const shared = shallowRef(false)
const leftOut = shallowRef<Heads[]>([])
const result = shallowRef<RollResult | null>(null)

const crew = useRecordOrClose(() => campaign.state.crews.get(crewId))
const condition = computed(() => crew.value && conditionOf(campaign.state, crew.value))
const setup = computed((): RollSetup => ({
  mode: condition.value && usualMode(condition.value, chosen.value.kind),
  ...chosen.value,
  ...(memberId && { mode: 'alone', leaderId: memberId, taking: [{ personId: memberId, heads: 1 }] }),
}))
const plan = computed(() => crew.value && planRoll(campaign.state, crew.value, setup.value))
const why = computed(() => plan.value?.obstacles.map(hindranceText).join(' '))
const whyAlone = computed(
  () =>
    !memberId &&
    plan.value?.mode === 'alone' &&
    hindrances(plan.value.condition).map(hindranceText).join(' '),
)

async function focus(selector: string): Promise<void> {
  await nextTick()
  body.value?.closest('[role=dialog]')?.querySelector<HTMLElement>(selector)?.focus()
}

async function roll(dice?: number[]): Promise<void> {
  clear()
  leftOut.value = plan.value && chosen.value.taking ? leftOutOf(plan.value) : []
  result.value = await campaign.dispatch(rollForCrew, {
    ...setup.value,
    crewId,
    dice,
    note: note.value,
    shared: shared.value,
  })
  // Damage that is rolled has yet to land, so Enter applies it, once there is no doubt to whom.
  await focus('select, [data-apply], [data-done]')
}

function setUp(next: RollSetup): void {
  chosen.value = next
  result.value = null
  void focus('[autofocus]')
}

// A roll that is undone has no result to show.
watch(news, (now, before) => now.length === 0 && before.length > 0 && (result.value = null))
</script>

<template>
  <UiDialog
    v-if="crew && plan"
    :title="`${campaign.words.name(memberId ?? crewId)}: ${ROLL_LABELS[setup.kind]}`"
    width="48rem"
  >
    <div ref="body" class="stack">
      <RollOutcome v-if="result" :crew-id :result :news />
      <template v-else>
        <div class="card columns ready">
          <TrialPreview :trial="plan.trial" :fright="setup.kind === 'fright'" />
          <DiceEntry v-if="plan.dice" :request="plan.dice" :roll :why autofocus />
          <UiForm v-else :action="() => roll()">
            <div class="row">
              <UiButton kind="primary" submit :why autofocus>{{
                plan.trial.form === 'lift' ? 'Lift' : 'Strike'
              }}</UiButton>
            </div>
          </UiForm>
        </div>
        <div v-if="why" class="callout warn row" role="status">
          <span class="grow">{{ why }}</span>
          <UiButton v-if="plan.mode === 'act'" @click="setUp({ ...setup, mode: 'alone', actions: undefined })"
            >Roll on own scores</UiButton
          >
        </div>
        <p v-else-if="whyAlone" class="callout warn" role="status">
          <b>No collective actions.</b> {{ whyAlone }}
        </p>
        <RollSettings v-model="chosen" :plan :member-id>
          <div class="row nowrap">
            <UiField
              v-model="note"
              class="grow"
              label="What the roll is for"
              placeholder="What for (optional)"
              hide-label
            />
            <UiCheck v-model="shared" label="Share with players" />
          </div>
        </RollSettings>
      </template>
    </div>
    <template v-if="result" #actions>
      <template v-if="result.attackers && !memberId">
        <UiButton
          v-for="attack in ['thrust', 'swing'] as const"
          :key="attack"
          @click="setUp({ kind: attack, ...result.attackers })"
        >
          {{ ROLL_LABELS[attack] }} damage
        </UiButton>
      </template>
      <UiButton class="push" @click="setUp({ ...chosen, taking: allBut(plan.condition.roster, leftOut) })"
        >Roll again</UiButton
      >
      <UiButton kind="primary" data-done @click="close()">Done</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.ready {
  --min: 18rem;
  align-items: center;
  background: var(--sunken);
}
</style>
