<script setup lang="ts">
import { CircleDashed } from '@lucide/vue'
import { computed } from 'vue'
import { dotted } from '@shared/core/text/sheet'
import { agreedCents, clientOf, isNoDeal, isOpen, targetOf } from '@shared/jobs/jobs'
import type { Job } from '@shared/jobs/schema'
import { colorOf } from '@shared/pictures/emblems'
import { distanceText } from '@shared/time/text'
import { AnyEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import { PAINTS } from '@renderer/ui/emblemArt'

/** Who hires whom against whom, and for what. */
const { job } = defineProps<{ job: Job }>()
const campaign = useCampaign()

const parties = computed(() => [
  { part: 'Hired by', id: clientOf(job) },
  { part: 'Led by', id: job.crewId },
  { part: 'Against', id: targetOf(job) },
])
const paint = computed(() => {
  const [{ factions, npcs, crews }, id] = [campaign.state, clientOf(job) ?? '']
  return PAINTS[colorOf(factions.get(id) ?? npcs.get(id) ?? crews.get(id) ?? job)]
})
const terms = computed(() => {
  const { calendar, today } = campaign.state.campaign
  const due = isOpen(job) && job.deadline && `due ${distanceText(calendar, today, job.deadline)}`
  return dotted(job.xp > 0 && `${job.xp} XP`, due)
})
</script>

<template>
  <div class="card painted brief" :style="{ '--paint': paint }">
    <div class="about">
      <p class="truncate title">{{ job.name }}</p>
      <p class="muted truncate">{{ job.description }}</p>
    </div>
    <div class="numeric">
      <p class="figure">{{ isNoDeal(job) ? 'No deal' : campaign.words.money(agreedCents(job)) }}</p>
      <p class="small muted">{{ terms }}</p>
    </div>
    <div v-for="{ part, id } in parties" :key="part" class="row nowrap">
      <AnyEmblem :id :size="40">
        <span class="icon-plate muted"><CircleDashed /></span>
      </AnyEmblem>
      <div class="grow">
        <p class="eyebrow">{{ part }}</p>
        <p :class="['two-lines name', { muted: !id }]">{{ id ? campaign.words.name(id) : 'Nobody' }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.brief {
  display: grid;
  flex: none;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: center;
  align-content: center;
  gap: 14px 10px;
  /* The list under it must not move as the GM goes from job to job. */
  height: 132px;
  margin-bottom: 8px;
  padding-block: 0;
}

.about {
  grid-column: span 2;
}

.title {
  font: 600 1.3rem var(--font-display);
}

.icon-plate {
  width: 40px;
  height: 40px;
}

.name {
  font-weight: 600;
  line-height: 1.2;
  white-space: normal;
}
</style>
