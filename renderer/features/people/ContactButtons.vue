<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { deleteContact } from '@shared/people/commands/contacts'
import type { NamedContact } from '@shared/people/contacts'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import ContactDialog from './ContactDialog.vue'

defineProps<{ contact: NamedContact; name: string }>()
const campaign = useCampaign()
</script>

<template>
  <div class="row nowrap tight">
    <UiButton
      kind="quiet"
      :icon="Pencil"
      :label="`Edit ${name}`"
      @click="openDialog(ContactDialog, { crewId: contact.crewId, contact })"
    />
    <UiButton
      kind="quiet"
      :icon="Trash2"
      :label="`Remove ${name}`"
      @click="campaign.act(deleteContact, { contactId: contact.id })"
    />
  </div>
</template>
