<script setup lang="ts">
import { shallowRef } from 'vue'
import { setStyle } from '@shared/appearance/commands/appearance'
import type { Crew } from '@shared/crews/schema'
import { useCampaign } from '@renderer/stores/campaign'
import StylePicker from '../StylePicker.vue'
import WornStyle from '../WornStyle.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
/** The style that was just taken up, for which a Memetics roll is on offer. */
const fresh = shallowRef<string | null>(null)

async function pick(styleId: string | null): Promise<void> {
  await campaign.act(setStyle, { crewId: crew.id, styleId })
  fresh.value = styleId
}
</script>

<template>
  <div class="stack">
    <WornStyle :crew :offer-roll="fresh !== null && fresh === crew.styleId" @answered="fresh = null" />
    <StylePicker :crew @pick="pick" />
  </div>
</template>
