<script setup lang="ts">
// Follows the last change and not the selection, which Enter and Tab have already moved to another cell.
import type { Cell } from '@shared/standing/commands/standing'
import { useCampaign } from '@renderer/stores/campaign'
import { stepText, useHistory } from './history'
import ReasonFields from './ReasonFields.vue'

const { cell } = defineProps<{ cell: Cell }>()
const campaign = useCampaign()
const lines = useHistory(() => cell)
</script>

<template>
  <section class="callout stack tight" aria-label="Last change">
    <p class="small">
      <b>Last change:</b> {{ campaign.words.name(cell.crewId) }} with
      {{ campaign.words.name(cell.factionId) }}.
      {{ lines[0] && `${stepText(lines[0])}.` }}
    </p>
    <ReasonFields :line="lines[0]" />
  </section>
</template>
