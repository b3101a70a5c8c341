<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import type { Crew } from '@shared/crews/schema'
import type { Debt } from '@shared/money/schema'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import DebtDetails from './DebtDetails.vue'
import { fundRecords } from './fundRecords'
import BorrowDialog from './BorrowDialog.vue'

const { crew } = defineProps<{ crew: Crew }>()
const route = useRoute()
/** The debt that an alert led to comes first, and those that are paid off last. */
const rank = ({ id, balance }: Debt): number => (id === route.query.debt ? 0 : balance !== 0 ? 1 : 2)
const debts = computed(() => fundRecords('debts', crew).sort((a, b) => rank(a) - rank(b)))
const add = (): unknown => openDialog(BorrowDialog, { crewId: crew.id })
</script>

<template>
  <UiCard title="Debts" subtitle="Every member is liable for all of a debt, and leaving does not free them.">
    <template #actions><UiButton :icon="Plus" @click="add">Borrow</UiButton></template>
    <p v-if="debts.length === 0" class="muted">The crew owes nothing.</p>
    <DebtDetails v-for="debt in debts" :key="debt.id" :debt :crew />
  </UiCard>
</template>
