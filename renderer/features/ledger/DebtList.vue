<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import type { Crew } from '@shared/crews/schema'
import type { Debt } from '@shared/money/schema'
import ActionButton from '@renderer/ui/ActionButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import DebtDetails from './DebtDetails.vue'
import { fundRecords } from './fundRecords'
import { borrow } from './moneyActions'

const { crew } = defineProps<{ crew: Crew }>()
const route = useRoute()
/** The debt that an alert led to comes first, and those that are paid off last. */
const rank = ({ id, balance }: Debt): number => (id === route.query.debt ? 0 : balance !== 0 ? 1 : 2)
const debts = computed(() => fundRecords('debts', crew).sort((a, b) => rank(a) - rank(b)))
</script>

<template>
  <UiCard title="Debts" subtitle="Every member is liable for all of a debt, and leaving does not free them.">
    <template #actions><ActionButton :action="borrow(crew)" /></template>
    <p v-if="debts.length === 0" class="muted">The crew owes nothing.</p>
    <DebtDetails v-for="debt in debts" :key="debt.id" :debt :crew />
  </UiCard>
</template>
