<script setup lang="ts">
import { shallowRef } from 'vue'
import { writeNote } from '@shared/campaign/commands/campaign'
import { useCampaign } from '@renderer/stores/campaign'
import { onRouteAction } from '@renderer/ui/routeAction'
import UiAdd from '@renderer/ui/UiAdd.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'

const campaign = useCampaign()
const shared = shallowRef(false)

function add(note: string): Promise<void> {
  const written = campaign.dispatch(writeNote, { note, shared: shared.value })
  // Sharing is chosen note by note, so that the next one is not shown by oversight.
  shared.value = false
  return written
}

onRouteAction('note', () => document.querySelector<HTMLElement>('.note input')?.focus())
</script>

<template>
  <UiAdd
    :owner="campaign.state.campaign.id"
    class="note"
    label="New note"
    placeholder="Write a note"
    action="Add note"
    :add
  >
    <UiCheck v-model="shared" label="Share with players" />
  </UiAdd>
</template>

<style scoped>
.note :deep(input.control) {
  max-width: none;
}
</style>
