<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { answerPrompt } from '@shared/encounter/commands/answers'
import type { Owed } from '@shared/encounter/schema'
import type { Id } from '@shared/core/fields'
import { conditionOf } from '@shared/crews/condition'
import { diceOwed } from '@shared/encounter/prompts'
import { promptText } from '@shared/encounter/text/prompts'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { focusOwed } from './focusOwed'
import OwedRoll from './OwedRoll.vue'
import ShareDialog from './ShareDialog.vue'
import VictimsDialog from './VictimsDialog.vue'

const { crewId } = defineProps<{ crewId: Id }>()
const campaign = useCampaign()
const panel = useTemplateRef<HTMLElement>('panel')

const CHOICES: Partial<Record<Owed['kind'], [yes: string, no: string]>> = {
  victims: ['Put out of action', 'Leave in action'],
  flee: ['Flee', 'Cannot flee'],
  share: ['Split evenly', 'Skip'],
}

const prompt = computed(() => {
  const [crew, queue] = [campaign.state.crews.get(crewId), campaign.state.prompts.get(crewId)?.queue]
  if (!crew || !queue?.[0]) return null
  const { owed, group } = queue[0]
  const condition = conditionOf(campaign.state, crew)
  const text = promptText(owed, condition, campaign.words)
  return {
    ...text,
    owed,
    condition,
    key: `${group} ${owed.kind}`,
    more: queue.length > 1,
    request: diceOwed(condition, owed),
  }
})

function choose(decline: boolean): void {
  if (prompt.value) void campaign.act(answerPrompt, { crewId, kind: prompt.value.owed.kind, decline })
}

watch(panel, (shown) => shown?.scrollIntoView({ block: 'nearest', inline: 'nearest' }))

// One question leads to the next, and the keyboard follows.
watch(
  () => prompt.value?.key,
  () => panel.value?.contains(document.activeElement) && focusOwed(crewId),
)
</script>

<template>
  <div
    v-if="prompt"
    ref="panel"
    class="prompt stack"
    role="group"
    :aria-label="prompt.title"
    :data-owed="prompt.owed.kind === 'victims' ? undefined : crewId"
  >
    <div aria-live="polite">
      <p>
        <b>{{ prompt.title }}</b>
      </p>
      <p :class="{ 'small muted': prompt.request }">{{ prompt.stakes }}</p>
    </div>
    <OwedRoll
      v-if="prompt.request"
      :key="prompt.key"
      :condition="prompt.condition"
      :owed="prompt.owed"
      :request="prompt.request"
      :more="prompt.more"
    />
    <div v-else class="row">
      <UiButton kind="primary" @click="choose(false)">{{ CHOICES[prompt.owed.kind]?.[0] }}</UiButton>
      <UiButton
        v-if="prompt.owed.kind === 'share'"
        @click="
          openDialog(ShareDialog, {
            condition: prompt.condition,
            total: prompt.owed.points,
          })
        "
      >
        Choose who
      </UiButton>
      <UiButton
        v-if="prompt.owed.kind === 'victims'"
        @click="openDialog(VictimsDialog, { condition: prompt.condition, personIds: prompt.owed.personIds })"
        >Choose who</UiButton
      >
      <UiButton @click="choose(true)">{{ CHOICES[prompt.owed.kind]?.[1] }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
.prompt {
  gap: 8px;
  padding: 8px 10px;
  border: 1px solid var(--warn);
  border-left-width: 3px;
  border-radius: var(--radius);
  background: var(--warn-soft);
  overflow-wrap: anywhere;
}
</style>
