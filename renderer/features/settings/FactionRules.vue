<script setup lang="ts">
import UiCard from '@renderer/ui/UiCard.vue'
import RuleRow from './RuleRow.vue'
</script>

<template>
  <UiCard title="Goals" subtitle="As each month ends, a rolled goal rolls 3d6 against its owner’s strength.">
    <RuleRow rule="factionStrength" />
    <RuleRow rule="successFills" />
    <RuleRow rule="greatMargin" />
    <RuleRow rule="greatFills" />
    <RuleRow rule="criticalFills" />
    <RuleRow rule="criticalEmpties" />
    <RuleRow rule="jobSegments" />
  </UiCard>
</template>
