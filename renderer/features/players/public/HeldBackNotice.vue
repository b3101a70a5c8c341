<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { releaseText } from '@shared/players/commands/secrets'
import { asTold } from '@shared/players/disclosure'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import UiButton from '@renderer/ui/UiButton.vue'
import { currentDisclosure, secretsText } from '../disclosure'

const { text, ownerId } = defineProps<{ text: string; what?: string; ownerId?: Id; compact?: boolean }>()
const campaign = useCampaign()

const told = computed(() =>
  asTold(text, campaign.state, () => usePages().index ?? new Map(), currentDisclosure(campaign.state)),
)
const why = computed(() => {
  const { holding, shown } = currentDisclosure(campaign.state)
  const ids = ownerId && !shown.has(ownerId) ? [] : holding.secretsIn(told.value)
  return ids.length > 0 && secretsText(ids, campaign.words)
})
const release = (): Promise<unknown> => campaign.act(releaseText, { text: told.value })
</script>

<template>
  <EyeOff
    v-if="why && compact"
    class="warn"
    role="img"
    aria-label="Held back from the players"
    :data-tip="`Held back from the players. ${why} Reword it, or release it under Secrets.`"
  />
  <div v-else-if="why" class="callout warn small row">
    <p class="grow">
      <b>{{ what ?? 'This' }} is held back from the players.</b> {{ why }}
    </p>
    <UiButton @click="release">Release</UiButton>
  </div>
</template>

<style scoped>
p.grow {
  flex-basis: 10rem;
}
</style>
