<script setup lang="ts">
import { computed } from 'vue'
import { useSessionPage } from '@renderer/features/notes/public/sessionPage'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import PageExcerpt from './PageExcerpt.vue'
import PanelOffer from './PanelOffer.vue'

const campaign = useCampaign()
const recap = useSessionPage(() => campaign.state.campaign.recaps ?? [])
const session = computed(() => Math.max(1, campaign.state.campaign.session - 1))

const write = async (): Promise<unknown> =>
  (await import('@renderer/features/journal/public/actions')).recapOf(session.value).run()
</script>

<template>
  <PageExcerpt
    v-if="recap"
    :title="`Recap of session ${recap.session}`"
    :page-id="recap.pageId"
    :text="recap.text"
  />
  <PanelOffer
    v-else-if="recap === null"
    text="A recap is drafted for you from the journal. The last one that you shared shows here."
  >
    <UiButton @click="write">Recap of session {{ session }}</UiButton>
  </PanelOffer>
</template>
