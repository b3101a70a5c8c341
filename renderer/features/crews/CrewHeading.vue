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
import TitleField from '@renderer/ui/TitleField.vue'
import WhereaboutsButton from '../places/public/WhereaboutsButton.vue'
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
  <TitleField :record="crew" label="Crew name" :save="rename">
    <EmblemPicker collection="crews" :record="crew" :size="32" />
  </TitleField>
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
    <WhereaboutsButton :traveler-id="crew.id" />
  </p>
</template>
