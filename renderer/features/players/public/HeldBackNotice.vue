<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { releaseText } from '@shared/players/commands/secrets'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import type { Held } from '../teller'

const { held } = defineProps<{ held: Held; what?: string; compact?: boolean }>()
const release = (): unknown => useCampaign().act(releaseText, { text: held.text })
</script>

<template>
  <EyeOff
    v-if="compact"
    class="warn"
    role="img"
    aria-label="Held back from the players"
    :data-tip="`Held back from the players. ${held.why} Reword it, or release it under Secrets.`"
  />
  <div v-else class="callout warn small row">
    <p class="grow">
      <b>{{ what ?? 'This' }} is held back from the players.</b> {{ held.why }}
    </p>
    <UiButton @click="release">Release</UiButton>
  </div>
</template>

<style scoped>
p.grow {
  flex-basis: 10rem;
}
</style>
