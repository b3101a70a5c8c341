<script setup lang="ts">
import { computed } from 'vue'
import { capitalized } from '@shared/core/text/format'
import { dotted } from '@shared/core/text/sheet'
import { agendaOf } from '@shared/campaign/agenda'
import { distanceText, shortDateText } from '@shared/time/text'
import { useCampaign } from '@renderer/stores/campaign'
import { DUE_ART } from '@renderer/ui/dueArt'
import { ROWS } from '../rows'
import DeskRows from '../desk/DeskRows.vue'

const campaign = useCampaign()
const rows = computed(() => {
  const { calendar, today } = campaign.state.campaign
  return agendaOf(campaign.state)
    .slice(0, ROWS.due)
    .map((due) => ({
      ...due,
      detail: dotted(
        capitalized(distanceText(calendar, today, due.date)),
        shortDateText(calendar, due.date, today),
      ),
    }))
})
</script>

<template>
  <DeskRows :rows empty="Nothing is due.">
    <template #art="{ row: { kind } }">
      <span :class="['icon-plate', DUE_ART[kind].tone]"><component :is="DUE_ART[kind].icon" /></span>
    </template>
  </DeskRows>
</template>
