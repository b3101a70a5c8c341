<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { attacksOfRow } from '@shared/arms/borne'
import type { AlikeRows } from '@shared/crews/roster'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import AttackTable from './AttackTable.vue'
import NewAttackDialog from './NewAttackDialog.vue'

const { row } = defineProps<{ row: AlikeRows }>()

const newAttack = (): Promise<unknown> =>
  openDialog(NewAttackDialog, {
    bearers: [{ value: { collection: 'people', ids: row.ids }, label: row.person.name }],
  })
</script>

<template>
  <section class="stack tight">
    <div class="row">
      <h3 class="eyebrow">Attacks</h3>
      <UiButton kind="quiet" :icon="Plus" @click="newAttack">New attack</UiButton>
    </div>
    <AttackTable v-if="row.person.attacks.length" :rows="attacksOfRow(row)" />
  </section>
</template>
