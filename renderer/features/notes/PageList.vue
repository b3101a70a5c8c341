<script setup lang="ts">
import { ChevronDown, ChevronRight, ClipboardList, Ellipsis, Eye, FileText } from '@lucide/vue'
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { byName, searchKey } from '@shared/core/lists'
import { matcher, numberText } from '@shared/core/text/format'
import { editPage } from '@shared/notes/commands/pages'
import type { Page } from '@shared/notes/schema'
import { foldersAround, type TreeRow, treeRows } from '@shared/notes/tree'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import { useVisibleRows } from '@renderer/ui/visibleRows'
import { folderMenu } from './pageActions'
import { usePageList } from './usePageList'

const { current } = defineProps<{ current?: Page }>()
const notes = usePages()
const list = usePageList()

const ROW = 30
const keyed = computed(() =>
  byName(notes.pages.values()).map((page) => ({
    page,
    key: searchKey([page.name, page.folder, ...page.aliases].join(' ')),
  })),
)
const rows = computed((): TreeRow[] => {
  if (!list.query.trim()) return treeRows(notes.pages, list.openFolders)
  const matches = matcher(list.query)
  return keyed.value.flatMap(({ page, key }) => (matches(key) ? { page, depth: 0 } : []))
})
const scroller = useTemplateRef<HTMLElement>('scroller')
const { drawn, scrollTo } = useVisibleRows(scroller, () => rows.value, ROW, 480)

watch(
  () => current?.folder,
  (folder = '') => foldersAround(folder).forEach((each) => list.openFolders.add(each)),
  { immediate: true },
)
onMounted(() => {
  const height = scroller.value?.clientHeight ?? 0
  const place = rows.value.findIndex((row) => 'page' in row && row.page === current)
  const isInView = place < 0 || (place * ROW >= list.scrollTop - ROW && place * ROW < list.scrollTop + height)
  scrollTo(isInView ? (list.scrollTop + height / 2) / ROW - 0.5 : place)
})

const toggle = (folder: string): unknown => list.openFolders.delete(folder) || list.openFolders.add(folder)

const folderOf = (row: TreeRow): string => ('page' in row ? row.page.folder : row.folder)
const dragged = shallowRef<Page | null>(null)
/** The folder that a dragged page would go to. */
const over = shallowRef<string | null>(null)
function drop(folder: string): void {
  if (dragged.value) void useCampaign().act(editPage, { pageId: dragged.value.id, folder })
}
</script>

<template>
  <nav
    class="card list"
    aria-label="Pages"
    @dragover="dragged && $event.preventDefault()"
    @dragend="dragged = over = null"
  >
    <UiSearch v-model="list.query" class="find" label="Find a page" />
    <div
      ref="scroller"
      class="rows"
      @scroll.passive="list.scrollTop = scroller?.scrollTop ?? 0"
      @dragover="over = ''"
      @drop.prevent="drop('')"
    >
      <div :style="{ height: `${rows.length * ROW}px` }">
        <div
          v-for="{ item, top } in drawn"
          :key="'page' in item ? item.page.id : `/${item.folder}`"
          :class="['item', { over: dragged && over === folderOf(item) }]"
          :style="{ top: `${top}px`, height: `${ROW}px`, '--depth': item.depth }"
          @dragover.stop="dragged && ($event.preventDefault(), (over = folderOf(item)))"
          @drop.prevent.stop="drop(folderOf(item))"
        >
          <a
            v-if="'page' in item"
            :class="['entry', { current: item.page === current }]"
            :href="`#/notes/${item.page.id}`"
            :aria-current="item.page === current ? 'page' : undefined"
            @dragstart="dragged = item.page"
          >
            <component :is="item.page.session ? ClipboardList : FileText" class="muted" />
            <span class="truncate grow">{{ item.page.name }}</span>
            <Eye v-if="item.page.visibility === 'open'" class="accent" role="img" aria-label="Shared" />
          </a>
          <template v-else>
            <button
              type="button"
              class="entry folder"
              :aria-expanded="item.isOpen"
              @click="toggle(item.folder)"
            >
              <component :is="item.isOpen ? ChevronDown : ChevronRight" class="muted" />
              <span class="truncate">{{ item.name }}</span>
              <span class="small muted count">{{ numberText(item.count) }}</span>
            </button>
            <UiButton
              kind="quiet"
              :icon="Ellipsis"
              :label="`Actions for ${item.name}`"
              @click="openMenu($event, folderMenu(item.folder))"
            />
          </template>
        </div>
      </div>
      <p v-if="rows.length === 0" class="muted">No title matches.</p>
    </div>
  </nav>
</template>

<style scoped>
.list {
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 8px;
}

.list .find {
  width: auto;
}

.rows {
  position: relative;
  flex: 1;
  overflow-y: auto;
}

.item {
  position: absolute;
  inset-inline: 0;
  display: flex;

  &.over {
    background: var(--hover);
    box-shadow: inset 2px 0 var(--accent);
  }
}

.entry {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  min-width: 0;
  padding: 0 7px 0 calc(6px + min(var(--depth), 6) * 14px);
  border-radius: var(--radius);
  color: inherit;
  text-decoration: none;

  &:hover {
    background: var(--hover);
  }

  &.current {
    background: var(--accent-soft);
  }
}

.folder,
.current {
  font-weight: 600;
}

.count {
  font-weight: 400;
}
</style>
