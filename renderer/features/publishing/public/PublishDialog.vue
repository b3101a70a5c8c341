<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { countText } from '@shared/core/text/format'
import { LAST_PUBLICATION } from '@shared/players/kinds'
import type { News } from '@shared/players/news'
import type { Marks } from '@shared/players/schema'
import HeldTexts from '@renderer/features/players/public/HeldTexts.vue'
import { useTold } from '@renderer/features/players/public/useTold'
import { readArchive } from '@renderer/stores/archive'
import { useClose } from '@renderer/ui/dialogClose'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiTabs from '@renderer/ui/UiTabs.vue'
import PagePreview from '../PagePreview.vue'
import { savePage } from '../savePage'

const TABS = ['Preview', 'Held-back text'] as const
const tab = shallowRef<(typeof TABS)[number]>(TABS[0])
const close = useClose()

const compared = shallowRef<{ news: News | null; marks: Marks }>()
const { told, isCurrent } = useTold('recent', async (jobs) => {
  const last = (await readArchive('publications', [LAST_PUBLICATION])).get(LAST_PUBLICATION)
  compared.value = await jobs.news(last?.marks ?? null)
})

/** A fight would be long over by the time that the page is read. */
const published = computed(
  () =>
    told.value && {
      state: { ...told.value.state, encounter: null, battle: null, feed: [] },
      news: compared.value?.news ?? null,
    },
)
const heldCount = computed(() => new Set(told.value?.held.map(({ text }) => text)).size)

async function save(): Promise<void> {
  if (published.value && compared.value && (await savePage(published.value, compared.value.marks))) close()
}
</script>

<template>
  <UiDialog title="Publish for players" width="68rem">
    <UiTabs v-model="tab" label="The page" :tabs="TABS">
      <p v-if="!told || !published" class="waiting muted" role="status">Gathering what the players know…</p>
      <PagePreview v-else-if="tab === TABS[0]" v-bind="published" />
      <HeldTexts v-else :held="told.held" />
    </UiTabs>
    <template #actions>
      <p class="grow muted">
        One file that opens in any browser, with no network.
        <button v-if="heldCount > 0" type="button" class="warn" @click="tab = TABS[1]">
          <b>{{ countText(heldCount, 'text is', 'texts are') }} held back.</b>
        </button>
      </p>
      <UiButton kind="primary" :icon="Download" :why="!isCurrent && 'The page is being made.'" @click="save">
        Save page
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.waiting {
  display: grid;
  place-items: center;
  height: 60vh;
}
</style>
