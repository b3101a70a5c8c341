<script setup lang="ts">
import './paper.css'
import type { Sheet } from '@shared/core/text/sheet'
import MarkdownView from '@renderer/ui/markdown/MarkdownView.vue'
import PaperFigures from './PaperFigures.vue'
import PaperList from './PaperList.vue'
import PaperTrack from './PaperTrack.vue'

defineProps<{ sheet: Sheet }>()
</script>

<template>
  <article :class="['paper', { blank: sheet.blank }]">
    <div class="masthead">
      <div class="titles">
        <p class="fine">{{ sheet.eyebrow }}</p>
        <h1 :class="{ long: sheet.title.length > 32 }">{{ sheet.title }}</h1>
        <p>{{ sheet.subtitle }}</p>
      </div>
      <div v-for="{ label, value, note } in sheet.corner" :key="label" class="corner">
        <p class="fine">{{ label }}</p>
        <p class="value">{{ value }}</p>
        <p class="fine">{{ note }}</p>
      </div>
    </div>
    <template v-for="(block, index) in sheet.blocks" :key="index">
      <PaperFigures v-if="block.kind === 'figures'" :figures="block.figures" :large="block.large" />
      <div v-else-if="block.kind === 'tracks'" class="tracks">
        <PaperTrack v-for="track in block.tracks" :key="track.label" :track />
      </div>
      <div v-else-if="block.kind === 'lists'" :class="{ abreast: block.stacks.length > 1 }">
        <div v-for="(stack, side) in block.stacks" :key="side">
          <PaperList v-for="list in stack" :key="list.title" :list />
        </div>
      </div>
      <section v-else class="passages">
        <div class="heading">
          <h2>{{ block.title }}</h2>
        </div>
        <div v-for="({ lead, text, isMarkdown }, at) in block.passages" :key="at" class="passage">
          <b>{{ lead }}:</b>{{ ' ' }}<MarkdownView v-if="isMarkdown" :text /><span v-else class="prose">{{
            text
          }}</span>
        </div>
      </section>
    </template>
  </article>
</template>

<style scoped>
.masthead {
  display: flex;
  align-items: end;
  gap: 4mm;
  margin-bottom: 3mm;
  /* Ink that rose above the page would be printed at the foot of the page before. */
  padding: 1mm 0 2mm;
  border-bottom: 1.5pt solid var(--ink);
}

.titles {
  flex: 1;
}

h1 {
  font-size: 22pt;
  line-height: 1.2;

  &.long {
    font-size: 15pt;
  }
}

.corner {
  align-self: stretch;
  max-width: 52mm;
  padding-left: 4mm;
  border-left: var(--rule);
}

.value {
  min-width: 26mm;
  min-height: 1lh;
  font-size: 15pt;
  font-weight: 600;
}

.tracks {
  margin-top: 2.5mm;
  break-inside: avoid;
}

.abreast {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  column-gap: 6mm;
}

.passages {
  margin-top: 4mm;

  > .passage {
    margin-top: 1.2mm;
  }

  /* A note runs on from the name of its record. */
  .markdown,
  :deep(.markdown > p:first-child) {
    display: inline;
  }
}
</style>
