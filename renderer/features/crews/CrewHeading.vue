<script setup lang="ts">
import { computed } from 'vue'
import { editCrew } from '@shared/crews/commands/crews'
import { appearanceOf } from '@shared/appearance/appearance'
import type { CrewCondition } from '@shared/crews/condition'
import { parentOf } from '@shared/crews/family'
import { headsOf } from '@shared/crews/roster'
import { countText, numberText } from '@shared/core/text/format'
import { scaleArithmetic, scaleText } from '@shared/crews/text/terms'
import EmblemPicker from '@renderer/features/emblems/public/EmblemPicker.vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiField from '@renderer/ui/UiField.vue'
import CrewBadges from './CrewBadges.vue'
import RoleBadge from './public/RoleBadge.vue'

const { condition } = defineProps<{ condition: CrewCondition }>()
const campaign = useCampaign()
const crew = computed(() => condition.crew)
const parent = computed(() => parentOf(campaign.state, crew.value))
const inAction = computed(() => headsOf(condition.inAction))

const rename = (name: string): Promise<void> =>
  campaign.dispatch(editCrew, { crewId: crew.value.id, fields: { name } })
</script>

<template>
  <h1 class="sr-only">{{ crew.name }}</h1>
  <div class="row nowrap title">
    <EmblemPicker collection="crews" :record="crew" :size="32" />
    <UiField
      class="name grow"
      :model-value="crew.name"
      :told-with="crew.id"
      label="Crew name"
      bare
      :save="rename"
    />
  </div>
  <p class="row">
    <span
      :class="['badge', condition.scale === condition.baseScale ? 'accent' : 'warn']"
      tabindex="0"
      :data-tip="scaleArithmetic(condition)"
    >
      <span class="truncate">{{ scaleText(condition) }}</span>
    </span>
    <span class="muted">
      {{ countText(condition.heads, 'head')
      }}{{ inAction < condition.heads ? `, ${numberText(inAction)} in action` : '' }} ·
      {{ appearanceOf(campaign.state, crew).worn.name }}
      <template v-if="parent"
        >· part of <a :href="`#/crews/${parent.id}`">{{ parent.name }}</a></template
      >
    </span>
    <RoleBadge :role="crew.role" />
    <CrewBadges :crew />
  </p>
</template>

<style scoped>
.title {
  gap: 2px;
  margin: -3px 0 4px;
}

.name {
  --control: 34px;
  font: 600 1.65rem var(--font-display);
  letter-spacing: -0.01em;
}
</style>
