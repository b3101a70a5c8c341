<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { searchKey } from '@shared/core/lists'
import { editPage, type PageFields } from '@shared/notes/commands/pages'
import { picturesIn } from '@shared/notes/markdown/pictures'
import type { Page } from '@shared/notes/schema'
import ShowToPlayers from '@renderer/features/presenting/public/ShowToPlayers.vue'
import { useCampaign } from '@renderer/stores/campaign'
import HeldBack from '@renderer/ui/HeldBack.vue'
import { openMenu } from '@renderer/ui/overlays'
import { onRouteAction } from '@renderer/ui/routeAction'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiField from '@renderer/ui/UiField.vue'
import VisibilityBadge from '@renderer/ui/VisibilityBadge.vue'
import FolderField from './FolderField.vue'
import { pageMenu } from './pageActions'
import { scrollToWords } from './scrollToWords'
import PageText from './PageText.vue'
import RecordBacklinks from './public/RecordBacklinks.vue'

const { page, text } = defineProps<{ page: Page; text: string }>()
const campaign = useCampaign()
const route = useRoute()
const root = useTemplateRef<HTMLElement>('root')
const body = useTemplateRef<InstanceType<typeof PageText>>('body')

const isShared = computed(() => page.visibility === 'open')
const edit = (fields: PageFields): Promise<void> =>
  campaign.dispatch(editPage, { pageId: page.id, ...fields })
const saveAliases = (typed: string): Promise<void> =>
  edit({ aliases: typed.split(',').flatMap((alias) => alias.trim() || []) })

// On the first empty line, which in a new prep page is under its first heading.
onRouteAction('write', () => body.value?.focus(text.indexOf('\n\n') + 1))
watch(
  [() => route.query, root],
  ([{ heading, find }]) => {
    if (typeof find === 'string' && root.value) scrollToWords(root.value, find)
    const headings = heading ? [...(root.value?.querySelectorAll('.md-heading') ?? [])] : []
    headings
      .find(({ textContent }) => searchKey(textContent) === searchKey(String(heading)))
      ?.scrollIntoView({ block: 'center' })
  },
  { flush: 'post' },
)
</script>

<template>
  <article ref="root" class="card page" :aria-label="page.name">
    <div class="row nowrap">
      <UiField
        class="grow title"
        label="Title"
        bare
        :model-value="page.name"
        :save="(name) => edit({ name })"
      />
      <VisibilityBadge :visibility="page.visibility" />
      <UiCheck
        label="Share with players"
        :model-value="isShared"
        :save="(on) => edit({ visibility: on ? 'open' : 'secret' })"
      />
      <ShowToPlayers :choice="{ path: 'notes', id: page.id }" :pictures="picturesIn(text)" />
      <UiButton
        kind="quiet"
        :icon="Ellipsis"
        label="Page actions"
        @click="openMenu($event, pageMenu(page))"
      />
    </div>
    <div class="facts">
      <FolderField :model-value="page.folder" :save="(folder) => edit({ folder })" />
      <UiField
        label="Also called"
        placeholder="Other names, with commas"
        :model-value="page.aliases.join(', ')"
        :save="saveAliases"
      />
    </div>
    <template v-if="isShared">
      <HeldBack :text="page.name" what="The title" />
      <HeldBack :text what="This page" />
    </template>
    <PageText ref="body" class="body" :page :stored="text" has-tools />
    <RecordBacklinks :id="page.id" />
  </article>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 14px max(22px, 50% - 27rem) 16px;
  overflow-y: auto;
}

.title {
  margin-left: -9px;
  font: 600 1.45rem var(--font-display);
  --control: 36px;
}

.facts {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 12px;
}

.facts :deep(.labeled) {
  flex-flow: row wrap;
  align-items: center;
  gap: 0 6px;
}

.facts :deep(.control) {
  flex: 1 1 4rem;
  border-color: var(--line);
}

.body :deep(.text) {
  padding-bottom: 12px;
  font-size: 1.07rem;
}
</style>
