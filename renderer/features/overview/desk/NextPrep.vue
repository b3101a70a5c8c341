<script setup lang="ts">
import { computed } from 'vue'
import { useSessionPage } from '@renderer/features/notes/public/sessionPage'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import PageExcerpt from './PageExcerpt.vue'
import PanelOffer from './PanelOffer.vue'

const campaign = useCampaign()
const session = computed(() => campaign.state.campaign.session)
const prep = useSessionPage(() =>
  (campaign.state.campaign.preps ?? []).filter((each) => each.session >= session.value),
)

const prepare = async (session: number): Promise<unknown> =>
  (await import('@renderer/features/notes/public/actions')).prepPage(session).run()
</script>

<template>
  <PageExcerpt
    v-if="prep"
    :title="`Prep for session ${prep.session}`"
    :page-id="prep.pageId"
    :text="prep.text"
  />
  <PanelOffer
    v-else-if="prep === null"
    text="Jot down an opening, a few scenes and clues. They stay at hand here."
  >
    <UiButton @click="prepare(session)">Prep for session {{ session }}</UiButton>
  </PanelOffer>
</template>
