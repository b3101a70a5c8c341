<script setup lang="ts">
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { contactsOf, type NamedContact } from '@shared/people/contacts'
import { numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiCard from '@renderer/ui/UiCard.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { useColumns } from '@renderer/ui/useColumns'
import PersonalContacts from '../PersonalContacts.vue'
import RelationBadge from '../RelationBadge.vue'
import ContactButtons from '../ContactButtons.vue'
import ContactName from '../ContactName.vue'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { newContact } from './actions'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Name', least: 13 },
  { key: 'relation', label: 'Relation', width: 10.5 },
  { key: 'points', label: 'Points', width: 5, numeric: true },
  { key: 'origin', label: 'Came by', width: 10 },
  { key: 'occupation', label: 'Occupation', least: 6 },
  { key: 'actions', label: 'Actions', width: 5.8, hideLabel: true },
]

const { crew } = defineProps<{ crew: Crew }>()
const columns = useColumns(COLUMNS, ['origin'])
const campaign = useCampaign()
const rows = computed(() => contactsOf(campaign.state, crew.id))

function originText({ relation, bought, enmity }: NamedContact): string {
  if (relation === 'enemy') return enmity === 'gained' ? 'Gained in play' : 'From the start'
  return relation === 'ally' && bought ? 'Bought with XP' : ''
}
</script>

<template>
  <div class="stack">
    <UiCard title="Friends and foes" subtitle="People and crews who know this crew as a whole.">
      <template #actions><ActionButton :action="newContact(crew)" /></template>
      <UiTable v-if="rows.length > 0" label="Friends and foes" :rows :columns :row-key="(row) => row.id">
        <template #name="{ row }"><ContactName :who-id="row.whoId" /></template>
        <template #relation="{ row }"
          ><RelationBadge :relation="row.relation" :secret="row.hidden"
        /></template>
        <template #points="{ row }">{{ numberText(row.points) }}</template>
        <template #origin="{ row }">{{ originText(row) }}</template>
        <template #occupation="{ row }"
          ><div class="truncate muted">{{ campaign.state.npcs.get(row.whoId)?.occupation }}</div></template
        >
        <template #actions="{ row }">
          <ContactButtons :contact="row" :name="row.name" />
        </template>
      </UiTable>
      <p v-else class="muted">
        Nobody yet. Allies can be bought with crew XP, and enemies made in play give it.
      </p>
    </UiCard>
    <PersonalContacts :crew />
  </div>
</template>
