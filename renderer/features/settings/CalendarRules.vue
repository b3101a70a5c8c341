<script setup lang="ts">
import UiCard from '@renderer/ui/UiCard.vue'
import CalendarSettings from '../calendar/public/CalendarSettings.vue'
import RuleRow from './RuleRow.vue'

const REST = [
  { value: true, label: 'Restores them' },
  { value: false, label: 'Does nothing' },
]
const CREW_RATES = [
  { value: 'modifier' as const, label: 'Its base modifier' },
  { value: 0, label: 'A fixed number' },
]
</script>

<template>
  <CalendarSettings />
  <UiCard title="Rest and healing" subtitle="What each full day with no fight does.">
    <RuleRow rule="dailyRest" :options="REST" />
    <RuleRow rule="memberHealing" />
    <RuleRow rule="crewHealing" :options="CREW_RATES" />
  </UiCard>
</template>
