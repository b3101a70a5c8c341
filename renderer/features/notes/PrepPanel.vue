<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { prepareSession } from '@shared/notes/commands/pages'
import { prepPageOf } from '@shared/notes/pages'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import PageText from './PageText.vue'

const campaign = useCampaign()
const notes = usePages()
const session = computed(() => campaign.state.campaign.session)
const page = computed(() => prepPageOf(notes.pages, session.value))
const texts = useArchive('pageTexts', () => (page.value ? [page.value.id] : []))
const stored = computed(() => texts.value?.get(page.value?.id ?? '')?.text)
</script>

<template>
  <section class="stack" aria-label="Prep page">
    <template v-if="page">
      <h2>
        <RouterLink :to="`/notes/${page.id}`">{{ page.name }}</RouterLink>
      </h2>
      <PageText v-if="stored !== undefined" :key="page.id" :page :stored />
    </template>
    <UiEmpty
      v-else-if="notes.isLoaded"
      :title="`No prep for session ${session}`"
      text="Its page stays here while you run the fight."
    >
      <UiButton @click="campaign.act(prepareSession, { session })">Begin the prep page</UiButton>
    </UiEmpty>
  </section>
</template>
