<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computedAsync, useElementSize, useEventListener } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { messageOf } from '@shared/core/refusal'
import type { Paper } from '@renderer/host'
import UiButton from '@renderer/ui/UiButton.vue'
import PaperSheet from '../layout/PaperSheet.vue'
import { MARGINS, PAPER_SIZES } from '../paper'
import { dotted, type Part } from '@shared/core/text/sheet'
import { shortened } from './shortened'

// One part is drawn at a time. It flows through columns the size of a page, and so breaks as paper will.
const { parts, paper } = defineProps<{ parts: Part[]; paper: Paper }>()

const PIXELS_PER_MM = 96 / 25.4

const desk = useTemplateRef<HTMLElement>('desk')
const flow = useTemplateRef<HTMLElement>('flow')
const partIndex = shallowRef(0)
/** Infinity stands for the last page of a part that is not yet drawn. */
const wantedPage = shallowRef(0)
const pages = shallowRef(1)
const page = computed(() => Math.min(wantedPage.value, pages.value - 1))
const part = computed(() => parts[partIndex.value])
const isMaking = shallowRef(false)
const lacksFonts = shallowRef(false)
/** Turning by a count of pages that is about to change would skip some. */
const wait = computed(() => (isMaking.value || lacksFonts.value) && 'This sheet is still being laid out.')
const made = computedAsync(
  async () => {
    try {
      return part.value && shortened(await part.value.make())
    } catch (error) {
      return messageOf(error)
    }
  },
  undefined,
  isMaking,
)
const shown = computed(() => (typeof made.value === 'string' ? undefined : made.value))

const { width: room } = useElementSize(desk)
const lengths = computed(() => {
  const { width, height } = PAPER_SIZES[paper]
  const inMillimeters = Object.entries({ width, height, ...MARGINS }).map(([name, mm]) => [
    `--${name}`,
    `${mm}mm`,
  ])
  return {
    ...Object.fromEntries(inMillimeters),
    '--scale': Math.min(1, room.value / (width * PIXELS_PER_MM)),
  }
})

function countPages(): void {
  pages.value = flow.value?.querySelector('.paper')?.getClientRects().length || 1
  lacksFonts.value = document.fonts.status === 'loading'
}

function turn(by: 1 | -1): void {
  const next = page.value + by
  const staysInPart = next >= 0 && next < pages.value
  if (!staysInPart) partIndex.value += by
  wantedPage.value = staysInPart ? next : by > 0 ? 0 : Infinity
  desk.value?.scrollTo(0, 0)
}

watch(
  () => parts,
  () => (partIndex.value = wantedPage.value = 0),
)
watch([shown, () => paper], countPages, { flush: 'post' })
useEventListener(document.fonts, 'loadingdone', countPages)
// A picture takes up room only once it has loaded.
useEventListener(flow, 'load', countPages, { capture: true })
</script>

<template>
  <div class="preview stack tight">
    <div class="row nowrap">
      <p class="grow truncate small muted" aria-live="polite">
        {{
          dotted(
            parts.length > 1 && `Sheet ${partIndex + 1} of ${parts.length}`,
            `Page ${page + 1} of ${pages}`,
            shown?.isCut && 'Long lists are cut short here, and whole in the PDF',
          )
        }}
      </p>
      <UiButton
        :icon="ChevronLeft"
        repeats
        label="Previous page"
        :why="wait || (partIndex === 0 && page === 0 && 'This is the first page.')"
        @click="turn(-1)"
      />
      <UiButton
        :icon="ChevronRight"
        repeats
        label="Next page"
        :why="wait || (partIndex === parts.length - 1 && page === pages - 1 && 'This is the last page.')"
        @click="turn(1)"
      />
    </div>
    <div ref="desk" class="desk" tabindex="0" role="group" aria-label="Preview" :style="lengths">
      <p v-if="typeof made === 'string'" class="callout warn" role="alert">{{ made }}</p>
      <div v-else class="page">
        <div ref="flow" class="flow" :style="{ '--turned': page }">
          <PaperSheet v-if="shown" :sheet="shown.sheet" />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.desk {
  flex: 1;
  min-height: 0;
  padding: 12px;
  overflow: hidden scroll;
  border-radius: var(--radius);
  background: var(--line);
}

.page {
  width: calc(var(--width) * var(--scale));
  height: calc(var(--height) * var(--scale));
  margin: 0 auto;
  overflow: clip;
  background: white;
}

.flow {
  width: var(--width);
  height: var(--height);
  padding: var(--top) var(--side) var(--bottom);
  columns: 1;
  column-fill: auto;
  column-gap: calc(2 * var(--side));
  transform: scale(var(--scale)) translateX(calc(-1 * var(--turned) * var(--width)));
  transform-origin: 0 0;
}
</style>
