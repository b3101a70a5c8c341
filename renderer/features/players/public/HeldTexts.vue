<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { byAge, groupBy } from '@shared/core/lists'
import { listText } from '@shared/core/text/format'
import { holdTextAgain, releaseText } from '@shared/players/commands/secrets'
import { whyHeld } from '@shared/players/disclosure'
import type { HeldText } from '@shared/players/view'
import { useCampaign } from '@renderer/stores/campaign'
import { useClose } from '@renderer/ui/dialogClose'
import UiButton from '@renderer/ui/UiButton.vue'
import { currentDisclosure } from '../disclosure'

const { held } = defineProps<{ held: readonly HeldText[] }>()
const campaign = useCampaign()
const close = useClose()

const BATCH = 50
const shown = shallowRef(BATCH)
const texts = computed(() =>
  [...groupBy(held, ({ text }) => text).values()].map((same) => ({
    ...(same[0] as HeldText),
    label: listText([...new Set(same.map(({ label }) => label))], 3),
  })),
)
const released = computed(() => byAge(campaign.state.releases.values()).reverse())
</script>

<template>
  <p class="muted">
    Text that names a secret is kept from the players whole, and is never edited for them.
    {{ texts.length > 0 ? 'Reword it, or release it as it is.' : 'Nothing is held back now.' }}
  </p>
  <div v-for="{ text, label, address } in texts.slice(0, shown)" :key="text" class="callout warn row">
    <div class="grow">
      <p class="prose">{{ text }}</p>
      <p class="small muted">{{ label }} · {{ whyHeld(text, currentDisclosure(campaign.state)) }}</p>
    </div>
    <a :href="`#${address}`" @click="close()">Go there</a>
    <UiButton @click="campaign.act(releaseText, { text })">Release</UiButton>
  </div>
  <UiButton v-if="texts.length > shown" kind="quiet" @click="shown += BATCH * 4">Show more</UiButton>
  <h3 v-if="released.length > 0">Released</h3>
  <div v-for="{ id, text } in released" :key="id" class="callout row">
    <p class="prose grow">{{ text }}</p>
    <UiButton @click="campaign.act(holdTextAgain, { releaseId: id })">Hold back</UiButton>
  </div>
</template>

<style scoped>
.prose {
  max-height: 6lh;
  overflow: hidden;
}
</style>
