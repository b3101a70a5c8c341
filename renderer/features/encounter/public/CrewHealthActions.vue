<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { conditionOf } from '@shared/crews/condition'
import { isPlay } from '@shared/encounter/sentences'
import { ROLL_LABELS } from '@shared/encounter/text/rolls'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import AttackButtons from '../attack/AttackButtons.vue'
import { crewEntries } from '../crewMenu'
import EventLog from '../EventLog.vue'
import HealthButtons from '../HealthButtons.vue'
import { useNews } from '@renderer/features/journal/public/journalTail'
import { openRoll } from './openRoll'
import OwedPrompt from '../OwedPrompt.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const { news } = useNews()

const condition = computed(() => conditionOf(campaign.state, crew))
const lines = computed(() =>
  news.value.filter(({ event }) => isPlay(event) && 'crewId' in event && event.crewId === crew.id),
)

function showMore(event: Event): Promise<void> {
  const rolls = (['fright', 'specialist', 'psionic'] as const).map((kind) => ({
    label: `${ROLL_LABELS[kind]}…`,
    run: () => openRoll(crew.id, kind),
  }))
  return openMenu(event, [...rolls, ...crewEntries(condition.value)])
}
</script>

<template>
  <div class="stack health">
    <HealthButtons :condition>
      <AttackButtons v-if="condition.inAction.length > 0" :crew />
      <UiButton :icon="Dices" aria-haspopup="menu" @click="showMore">Other rolls</UiButton>
    </HealthButtons>
    <EventLog v-if="lines.length > 0" class="small" :lines />
    <OwedPrompt :crew-id="crew.id" />
  </div>
</template>

<style scoped>
.health {
  --log-height: 4lh;
  gap: 8px;
}
</style>
