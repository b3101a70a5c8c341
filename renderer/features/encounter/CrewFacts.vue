<script setup lang="ts">
import { computed } from 'vue'
import { headsOf } from '@shared/crews/roster'
import type { CrewSheet } from '@shared/crews/sheet'
import { numberText } from '@shared/core/text/format'
import { STATUS_LABELS } from '@shared/crews/text/labels'
import { speedText } from '@shared/crews/text/scores'
import { arithmeticText, scaleArithmetic, scaleText } from '@shared/crews/text/terms'
import { useCampaign } from '@renderer/stores/campaign'

const { sheet } = defineProps<{
  sheet: CrewSheet
  dr: number
  /** The members are not shown, so a count of them takes the place of Speed and Move. */
  folded: boolean
}>()
const campaign = useCampaign()

const isDown = computed(() => sheet.condition.inAction.length === 0)
const members = computed(() => {
  const { inAction, heads } = sheet.condition
  const [standing, hurt] = [headsOf(inAction), headsOf(inAction.filter(({ injury }) => injury > 0))]
  const text = `${numberText(standing)} of ${numberText(heads)} in action${hurt > 0 ? `, ${numberText(hurt)} hurt` : ''}`
  return { text, warn: hurt > 0 || standing < heads }
})
</script>

<template>
  <p class="row facts small muted">
    <slot />
    <span v-if="sheet.condition.crew.status !== 'active'" class="badge bad">{{
      STATUS_LABELS[sheet.condition.crew.status]
    }}</span>
    <span v-else-if="isDown" class="badge bad">All down</span>
    <span
      v-else
      :class="['badge', { warn: sheet.condition.scale !== sheet.condition.baseScale }]"
      tabindex="0"
      :data-tip="scaleArithmetic(sheet.condition)"
    >
      <span class="truncate">{{ scaleText(sheet.condition) }}</span>
    </span>
    <span
      v-if="sheet.condition.crippled"
      class="badge bad"
      tabindex="0"
      data-tip="HP is under a third: Move, defenses and rolls are halved"
      >Halved</span
    >
    <span v-if="folded" :class="{ warn: members.warn }">{{ members.text }}</span>
    <template v-else-if="!isDown">
      <span tabindex="0" :data-tip="arithmeticText(sheet.speed, campaign.words)"
        >Speed {{ speedText(sheet.speed.value) }}</span
      >
      <span tabindex="0" :data-tip="arithmeticText(sheet.move, campaign.words)"
        >Move {{ numberText(sheet.move.value) }}</span
      >
    </template>
    <span v-if="dr > 0">DR {{ numberText(dr) }}</span>
    <span v-if="sheet.condition.crew.fearless">Fearless</span>
  </p>
</template>

<style scoped>
.facts {
  gap: 2px 8px;
}
</style>
