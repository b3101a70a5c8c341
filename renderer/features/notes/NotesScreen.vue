<script setup lang="ts">
import { NotebookPen } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { byAge } from '@shared/core/lists'
import { prepPageOf } from '@shared/notes/pages'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import TransferMenu from '@renderer/features/vault/public/TransferMenu.vue'
import ActionButton from '@renderer/ui/ActionButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import { newPage, prepPage } from './pageActions'
import PageList from './PageList.vue'
import PageView from './PageView.vue'
import { usePageList } from './usePageList'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const notes = usePages()
const list = usePageList()

const session = computed(() => campaign.state.campaign.session)
const page = computed(
  () =>
    notes.pages.get(id ?? '') ??
    notes.pages.get(list.lastPageId ?? '') ??
    prepPageOf(notes.pages, session.value) ??
    byAge(notes.pages.values()).at(-1),
)
const texts = useArchive('pageTexts', () => (page.value ? [page.value.id] : []))
const text = computed(() => texts.value?.get(page.value?.id ?? '')?.text)
watchEffect(() => (list.lastPageId = page.value?.id))
</script>

<template>
  <UiScreen title="Notes" fill>
    <template #actions>
      <TransferMenu />
      <ActionButton :action="prepPage(session)" />
      <ActionButton :action="prepPage(session + 1)" />
      <ActionButton :action="newPage(page?.session ? '' : page?.folder)" kind="primary" />
    </template>
    <div v-if="page" class="panes">
      <PageList :current="page" />
      <PageView v-if="text !== undefined" :key="page.id" :page :text />
      <div v-else class="card" />
    </div>
    <UiEmpty
      v-else-if="notes.isLoaded"
      :icon="NotebookPen"
      title="No pages yet"
      text="Keep your prep, lore and handouts here, linked to one another and to your crews, factions and jobs. A page is Secret until you share it."
    >
      <ActionButton :action="{ ...newPage(), label: 'Write the first page…' }" />
    </UiEmpty>
  </UiScreen>
</template>

<style scoped>
.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(12rem, 25%, 19rem) minmax(0, 1fr);
  gap: var(--gap);
  min-height: 0;
}
</style>
