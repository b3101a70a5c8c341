<script setup lang="ts">
import type { Block } from '@shared/core/text/sheet'
import PaperClocks from './PaperClocks.vue'
import PaperFigures from './PaperFigures.vue'
import PaperList from './PaperList.vue'
import PaperText from './PaperText.vue'
import PaperTrack from './PaperTrack.vue'

defineProps<{ block: Block; isDense?: boolean }>()
</script>

<template>
  <PaperFigures v-if="block.kind === 'figures'" :figures="block.figures" :large="block.large" />
  <div v-else-if="block.kind === 'tracks'" class="tracks">
    <PaperTrack v-for="track in block.tracks" :key="track.label" :track />
  </div>
  <div v-else-if="block.kind === 'lists'" :class="{ abreast: block.stacks.length > 1 }">
    <div v-for="(stack, side) in block.stacks" :key="side">
      <PaperList v-for="list in stack" :key="list.title" :list :is-dense />
    </div>
  </div>
  <div v-else-if="block.kind === 'sidebar'" class="abreast uneven">
    <div v-for="(blocks, side) in [block.main, block.aside]" :key="side">
      <PaperBlock v-for="(each, index) in blocks" :key="index" :block="each" />
    </div>
  </div>
  <section v-else class="titled">
    <div v-if="block.title" class="heading">
      <h2>{{ block.title }}</h2>
      <p v-if="block.kind === 'clocks' && block.aside" class="aside">{{ block.aside }}</p>
    </div>
    <PaperClocks v-if="block.kind === 'clocks'" :clocks="block.clocks" />
    <PaperText
      v-else-if="block.kind === 'text'"
      :class="['text', { large: block.large }]"
      :style="
        block.fitted && {
          fontSize: `${block.fitted.points}pt`,
          '--picture-height': `${block.fitted.pictureHeight}mm`,
        }
      "
      :page="block.page"
    />
    <template v-else-if="block.kind === 'ruled'">
      <div v-for="line in block.lines" :key="line" class="ruled" />
    </template>
    <template v-else>
      <div v-for="({ lead, text, isMarkdown }, at) in block.passages" :key="at" class="passage">
        <b>{{ lead }}:</b>{{ ' ' }}<PaperText v-if="isMarkdown" :page="{ text }" /><span
          v-else
          class="prose"
          >{{ text }}</span
        >
      </div>
    </template>
  </section>
</template>

<style scoped>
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

.uneven {
  grid-template-columns: minmax(0, 1fr) 70mm;
}

.titled {
  padding-top: 3mm;
}

.text {
  margin-top: 1.6mm;
  font-size: 9pt;
  line-height: 1.4;

  &.large {
    font-size: 11pt;
    line-height: 1.5;
  }
}

.ruled {
  height: 7.5mm;
  border-bottom: var(--rule);
}

.passage {
  margin-top: 1mm;
}

/* A note runs on from the name of its record. */
.passage > .markdown,
.passage :deep(.markdown > p:first-child) {
  display: inline;
}
</style>
