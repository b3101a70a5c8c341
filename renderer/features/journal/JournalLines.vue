<script setup lang="ts">
import { Eye, EyeOff, Pencil, ScrollText } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, useTemplateRef, watchEffect } from 'vue'
import { topicOf } from '@shared/journal/sentences'
import { picturesIn } from '@shared/notes/markdown/pictures'
import NoteText from '@renderer/features/notes/public/NoteText.vue'
import { lineDateText } from '@shared/time/text'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import HeldBack from '@renderer/ui/HeldBack.vue'
import type { Told } from './useJournal'
import LineArt from './LineArt.vue'
import NoteDialog from './NoteDialog.vue'
import { recapOf } from './public/actions'

const { lines } = defineProps<{ lines: readonly Told[] }>()
const emit = defineEmits<{ end: [] }>()
const campaign = useCampaign()

const scroller = useTemplateRef<HTMLElement>('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: lines.length,
    getScrollElement: () => scroller.value,
    // By line and not by place, so that a new line above does not move the focus to another.
    getItemKey: (place: number) => `${lines[place]?.pageId}/${lines[place]?.index}`,
    estimateSize: () => 44,
    initialRect: { width: 0, height: 480 },
    overscan: 2,
  })),
)

const drawn = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ key, index, start }) => {
    const [above, told] = [lines[index - 1]?.line, lines[index]]
    if (!told) return []
    const opensSession = above?.session !== told.line.session
    return [
      {
        ...told.line,
        told,
        key: String(key),
        index,
        start,
        opensSession,
        opensDay: opensSession || above?.month !== told.line.month || above.day !== told.line.day,
      },
    ]
  }),
)
watchEffect(() => drawn.value.at(-1)?.index === lines.length - 1 && emit('end'))

// Once every line is in place, or the page would be laid out anew for each.
const measure = (element: unknown): void =>
  void nextTick(() => virtualizer.value.measureElement(element as Element))
const edit = ({ pageId, index, line }: Told): Promise<unknown> =>
  openDialog(NoteDialog, { pageId, index, written: line.event })
</script>

<template>
  <div ref="scroller" class="card lines" tabindex="0" role="group" aria-label="Journal lines">
    <div :style="{ height: `${virtualizer.getTotalSize() + 8}px` }">
      <div
        v-for="each in drawn"
        :key="each.key"
        :ref="measure"
        class="item"
        :data-index="each.index"
        :style="{ top: `${each.start}px` }"
      >
        <div v-if="each.opensSession" class="row session">
          <h2 class="grow">Session {{ each.session }}</h2>
          <UiButton
            kind="quiet"
            :icon="ScrollText"
            :aria-label="`Recap of session ${each.session}`"
            @click="recapOf(each.session).run?.()"
            >Recap</UiButton
          >
        </div>
        <h3 v-if="each.opensDay" class="eyebrow">
          {{ lineDateText(campaign.state.campaign.calendar, each) }}
        </h3>
        <div v-if="each.event.kind === 'noteWritten'" class="line">
          <span
            ><span :class="['badge', each.event.shared ? 'accent' : 'warn']"
              ><component :is="each.event.shared ? Eye : EyeOff" />{{
                each.event.shared ? 'Shared' : 'Private'
              }}</span
            ></span
          >
          <div class="stack tight">
            <NoteText :text="each.event.note" />
            <p v-if="each.event.shared && picturesIn(each.event.note).length > 0" class="small muted">
              The players get only its words. To show them a picture, put it in a shared page.
            </p>
            <HeldBack v-if="each.event.shared" :text="each.event.note" what="This note" />
          </div>
          <UiButton class="edit" kind="quiet" :icon="Pencil" label="Edit note" @click="edit(each.told)" />
        </div>
        <div v-else class="line">
          <span class="row nowrap small muted topic"
            ><LineArt :event="each.event" />{{ topicOf(each.event.kind) }}</span
          >
          <p class="prose">{{ each.told.text }}</p>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.lines {
  position: relative;
  flex: 1 1 0;
  padding: 0;
  overflow: auto;
}

.item {
  position: absolute;
  right: 0;
  left: 0;
}

.session {
  padding: 4px 8px 4px 14px;
  border-block: 1px solid var(--line);
  background: var(--sunken);
}

[data-index='0'] .session {
  border-top: 0;
}

h3 {
  padding: 10px 14px 2px;
}

.line {
  display: grid;
  grid-template-columns: 7.6rem 1fr auto;
  align-items: baseline;
  padding: 5px 8px 5px 14px;
}

.topic {
  align-self: start;
}

.edit {
  align-self: start;
  margin: -5px 0;
}
</style>
