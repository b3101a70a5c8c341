<script setup lang="ts">
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { type PersonalContact, personalContactsOf } from '@shared/people/contacts'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import { openDialog } from '@renderer/ui/overlays'
import SecretName from '@renderer/ui/SecretName.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import RelationBadge from './RelationBadge.vue'
import ContactDialog from './ContactDialog.vue'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'relation', label: 'Relation', width: 8.5 },
  { key: 'member', label: 'Known to' },
  { key: 'promote', label: 'Promote', width: 7, hideLabel: true },
]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const rows = computed(() =>
  personalContactsOf(campaign.state, crew).map((personal, key) => ({ ...personal, key })),
)

const promote = (personal: PersonalContact): Promise<void> =>
  openDialog(ContactDialog, { crewId: crew.id, personal })
</script>

<template>
  <UiCard title="Members’ own" subtitle="NPCs who know one member, and not yet the whole crew.">
    <UiTable
      v-if="rows.length > 0"
      label="Members’ own friends and foes"
      :rows
      :columns="COLUMNS"
      :row-key="(row) => row.key"
    >
      <template #name="{ row }"
        ><SecretName :visibility="row.hidden ? 'secret' : 'open'">{{ row.name }}</SecretName></template
      >
      <template #relation="{ row }"><RelationBadge :relation="row.relation" /></template>
      <template #member="{ row }"
        ><div class="truncate">{{ campaign.words.name(row.personIds[0]) }}</div></template
      >
      <template #promote="{ row }">
        <UiButton kind="quiet" :aria-label="`Promote ${row.name}`" @click="promote(row)">Promote</UiButton>
      </template>
    </UiTable>
    <p v-else class="muted">
      None. A member’s own friends and foes are listed in their details, on the roster.
    </p>
  </UiCard>
</template>
