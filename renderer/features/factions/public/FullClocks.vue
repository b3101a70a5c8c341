<script setup lang="ts">
import { computed } from 'vue'
import { countText } from '@shared/core/text/format'
import { fullGoals } from '@shared/goals/goals'
import { fullText } from '@shared/goals/text'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { askOutcome } from './dialogs'

const campaign = useCampaign()
const full = computed(() => fullGoals(campaign.state))
</script>

<template>
  <div v-if="full[0]" class="callout warn row" role="status">
    <p class="grow">
      <b>{{ fullText(full[0]) }}</b> Time waits for it{{
        full.length > 1 ? `, and for ${countText(full.length - 1, 'other')}` : ''
      }}.
    </p>
    <UiButton kind="primary" @click="askOutcome(full[0].id)">What came of it?</UiButton>
  </div>
</template>
