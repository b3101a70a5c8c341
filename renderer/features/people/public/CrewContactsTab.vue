<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { deleteContact } from '@shared/people/commands/contacts'
import type { Crew } from '@shared/crews/schema'
import { contactsOf, type NamedContact } from '@shared/people/contacts'
import { numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import { openDialog } from '@renderer/ui/overlays'
import SecretName from '@renderer/ui/SecretName.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import PersonalContacts from '../PersonalContacts.vue'
import RelationBadge from '../RelationBadge.vue'
import ContactDialog from '../ContactDialog.vue'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { newContact } from './actions'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'relation', label: 'Relation', width: 8.5 },
  { key: 'points', label: 'Points', width: 5, numeric: true },
  { key: 'origin', label: 'Came by', width: 10 },
  { key: 'notes', label: 'GM’s notes' },
  { key: 'actions', label: 'Actions', width: 5.8, hideLabel: true },
]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const rows = computed(() => contactsOf(campaign.state, crew.id))

function originText({ relation, bought, enmity }: NamedContact): string {
  if (relation === 'enemy') return enmity === 'gained' ? 'Gained in play' : 'From the start'
  return relation === 'ally' && bought ? 'Bought with XP' : ''
}

const edit = (contact: NamedContact): Promise<void> => openDialog(ContactDialog, { crewId: crew.id, contact })
</script>

<template>
  <div class="stack">
    <UiCard title="Friends and foes" subtitle="NPCs who know the crew as a whole.">
      <template #actions><ActionButton :action="newContact(crew)" /></template>
      <UiTable
        v-if="rows.length > 0"
        label="Friends and foes"
        :rows
        :columns="COLUMNS"
        :row-key="(row) => row.id"
      >
        <template #name="{ row }"
          ><SecretName :visibility="campaign.state.npcs.get(row.whoId)?.visibility ?? 'open'">{{
            row.name
          }}</SecretName></template
        >
        <template #relation="{ row }"><RelationBadge :relation="row.relation" /></template>
        <template #points="{ row }">{{ numberText(row.points) }}</template>
        <template #origin="{ row }">{{ originText(row) }}</template>
        <template #notes="{ row }"
          ><div class="truncate muted">{{ campaign.state.npcs.get(row.whoId)?.notes }}</div></template
        >
        <template #actions="{ row }">
          <div class="row nowrap tight">
            <UiButton kind="quiet" :icon="Pencil" :label="`Edit ${row.name}`" @click="edit(row)" />
            <UiButton
              kind="quiet"
              :icon="Trash2"
              :label="`Remove ${row.name}`"
              @click="campaign.act(deleteContact, { contactId: row.id })"
            />
          </div>
        </template>
      </UiTable>
      <p v-else class="muted">
        Nobody yet. Allies can be bought with crew XP, and enemies made in play give it.
      </p>
    </UiCard>
    <PersonalContacts :crew />
  </div>
</template>
