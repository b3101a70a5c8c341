<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { alertsOf } from '@shared/alerts/alerts'
import type { Crew } from '@shared/crews/schema'
import type { Books } from '@shared/money/upkeep/books'
import { useCampaign } from '@renderer/stores/campaign'
import OverviewList from '../OverviewList.vue'
import { ROW_HEIGHT, ROWS } from '../rows'
import AlertRow from './AlertRow.vue'
import PanelOffer from './PanelOffer.vue'

const { crews, funds } = defineProps<{ crews: readonly Crew[]; funds: readonly Books[] }>()
const emit = defineEmits<{ counted: [count: number] }>()
const campaign = useCampaign()
const alerts = computed(() => alertsOf(campaign.state, crews, funds))
watchEffect(() => emit('counted', alerts.value.length))
</script>

<template>
  <OverviewList
    v-if="alerts.length > 0"
    v-slot="{ item }"
    :items="alerts"
    :row-height="ROW_HEIGHT"
    :most="ROWS.alerts"
  >
    <AlertRow :alert="item" />
  </OverviewList>
  <PanelOffer v-else text="Nothing is overdue, illegal or about to lapse, and none of your crews is hurt.">
    <b class="row good"><CircleCheck />All is in order</b>
  </PanelOffer>
</template>
