<script setup lang="ts">
import { computed } from 'vue'
import { countText } from '@shared/core/text/format'
import { headsOf, rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { ROLE_LABELS } from '@shared/crews/text/labels'
import type { Books } from '@shared/money/upkeep/books'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import FundFigures from './FundFigures.vue'

const { crew } = defineProps<{ crew: Crew; books?: Books }>()
const campaign = useCampaign()
const heads = computed(() => countText(headsOf(rosterOf(campaign.state, crew)), 'head'))
</script>

<template>
  <div class="crew">
    <RecordEmblem :record="crew" :size="36" />
    <div>
      <h3 class="truncate">
        <a class="quiet-link" :href="`#/crews/${crew.id}`">{{ crew.name }}</a>
      </h3>
      <p class="small muted truncate">
        <span :class="{ bad: crew.role === 'opposition' }">{{ ROLE_LABELS[crew.role] }}</span> · {{ heads }}
      </p>
    </div>
    <FundFigures :crew :books />
  </div>
</template>

<style scoped>
.crew {
  display: grid;
  grid-template-columns: 36px minmax(0, 1fr) minmax(0, 2.3fr);
  align-items: center;
  gap: 10px;
  padding: 0 14px;
}

/* The figures of one row stand under those of the next. */
.crew :deep(dl) {
  grid-template-columns: repeat(3, minmax(0, 1fr));
}
</style>
