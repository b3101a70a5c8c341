<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'

const campaign = useCampaign()
const unanswered = computed(() => [...campaign.state.crews.values()].some((crew) => crew.roleAssumed))
const answer = (): Promise<unknown> => openDialog(import('../roles/RolesDialog.vue'))
</script>

<template>
  <div v-if="unanswered" class="callout accent row">
    <p class="grow">
      <b>Which crews are the players’?</b> Until you say, all count as Allied and keep their books.
    </p>
    <UiButton @click="answer">Choose roles</UiButton>
  </div>
</template>
