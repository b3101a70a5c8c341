<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { releaseText } from '@shared/players/commands/secrets'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { useHeldBack } from '../heldBack'

const { text, ownerId } = defineProps<{ text: string; what?: string; ownerId?: Id; compact?: boolean }>()
const campaign = useCampaign()

const held = useHeldBack(() => ({ text, ownerId }))
const why = computed(() => held.value?.why)
const release = async (): Promise<unknown> =>
  held.value && campaign.act(releaseText, { text: held.value.text })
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
